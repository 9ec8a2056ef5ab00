site-name = Astralida

nav-skip = Skip to the content
nav-main = Main
nav-lobby = Play
nav-games = My games
nav-cards = Cards
nav-learn = Learn
nav-sign-in = Sign in
nav-about = About the site
nav-rules-astralida = Astralida’s rules
nav-rules-sympathia = Sympathia’s rules
nav-contact = Contact
nav-privacy = Privacy
nav-language = Language
theme-night = Night theme
theme-parchment = Parchment theme

failure-title = { $status ->
    [404] Nothing in this part of the sky
    [403] This door is closed
    [401] Sign in first
   *[other] Something went wrong
}
failure-home = To the home page
failure-sign-in-for-table = This table is private, or there is no such table. If you play at it, sign in and it will open.

error-bad-request = The request could not be read: { $cause }
error-foreign-origin = This request came from another site, or from an address that is not this site’s public one.
error-internal = The site has run into a fault of its own. Please try again.
error-not-found = There is nothing at this address, or it is not yours to see.
error-offline = The site cannot be reached. Check your connection and try again.
error-signed-out = You need to sign in for this.
error-too-large = The request is larger than the limit of { $limit } KiB.
error-too-slow = The request took too long to arrive.
error-unavailable = The site cannot use its database just now. Please try again in a moment.
