account-name = Name
account-password = Password
account-password-hint = At least { $least } characters. A few unrelated words make a good one.

sign-in-title = Sign in
sign-in-submit = Sign in
sign-in-forgot = Forgot your password?
sign-in-no-account = New here?

sign-up-title = Create an account
sign-up-submit = Sign up
sign-up-have-account = Already have an account?
sign-up-name-hint = Other players will see it. Any script, up to { $limit } characters.
sign-up-invitation = Invitation code
sign-up-invitation-hint = This site is by invitation. Its operator gives out the codes.
sign-up-no-email = No email address is needed.
sign-up-keeps-games = The games that you have played as a guest will come with you.

error-already-signed-up = This browser has just signed up. Please sign in.
error-bad-token = This API token is unknown or has been revoked.
error-invitation-needed = Signing up here needs an invitation code that is unused and has not expired.
error-name-characters = A name starts with a letter or a digit, and has only letters, digits, spaces and _ - . '
error-name-length = A name has 1 to { $limit } characters.
error-name-taken = That name is taken.
error-name-reserved = The site uses that name itself. Please choose another.
error-password-length = A password has { $least } to { $most } characters.
error-sign-in-busy = Too many people are signing in at once. Please try again in a moment.
error-sign-up-closed = This site is not taking new accounts.
error-wrong-credentials = The name or the password is wrong.
error-banned = The site’s operator has banned this account.
error-bad-email = That does not look like an email address. Write it like name@example.org, with Latin letters before the @.
error-label-length = A token’s name has 1 to { $limit } characters.
error-link-expired = This link has expired, or has already been used.
error-no-mail = This site does not send mail.
error-no-such-report = There is no open report with that number.
error-reason-length = A reason has at most { $limit } characters.
error-too-many-tokens = An account may have { $limit } tokens. Revoke one first.
error-wrong-password = That is not your current password.
error-wrong-recovery-code = The name or the recovery code is wrong.

account-title = Account
account-pages = Your account
account-current-password = Current password
account-signed-in-as = Signed in as
account-sign-out = Sign out
account-no-way-back = If you forgot your password now, you would have no way back in.

email-title = Email
email-about = Optional, and never shown to other players. It tells you of your turns, and lets you reset a lost password.
email-address = Email address
email-new = New email address
email-submit = Send a confirmation link
email-confirmed = Your mail goes to { $address }.
email-awaited = Follow the link in the mail to { $address } to confirm that address.
email-remove = Remove my address
email-confirm-title = Confirm this address
email-confirm-about = Mail about the account’s games will then come to it.
email-confirm-done = Your address is confirmed.
unsubscribe-title = Unsubscribe
unsubscribe-about = This stops all mail about your games. You can still reset your password by mail.
unsubscribe-done = No more mail about your games will come.

security-title = Security
password-about = Changing it signs you out on every other device, and ends your API tokens and your recovery code.
password-new = New password
password-submit = Change password
password-changed = Your password is changed. Your other devices are signed out, and your API tokens and recovery code no longer work.
recovery-code = Recovery code
recovery-about = It lets you set a new password, once, with no email.
recovery-exists = You have one. A new one replaces it.
recovery-make = Make a recovery code
recovery-write-down = Write this down and keep it safe. It will not be shown again.
sessions-title = Where you are signed in
sessions-this-one = This device
sessions-unknown-device = Unknown browser
credential-times = Added { $created } · last used { $used }

recover-title = Lost password
recover-by-mail = By email
recover-who = Name or email address
recover-send = Send me a link
recover-sent = If that account has a confirmed address, a link is on its way. It works for an hour.
recover-by-code = By recovery code
recover-submit = Set password and sign in
recover-ends-all = This ends all the account’s sessions, API tokens and its recovery code.
recover-otherwise = Otherwise, the site’s operator can reset your password.

tokens-title = API tokens
tokens-yours = Your tokens
tokens-new = New token
tokens-about = A script that sends it as “Authorization: Bearer …” plays as you.
tokens-openapi = The API’s description
tokens-label = Token’s name
tokens-submit = Make a token
tokens-copy = Copy this token now. It will not be shown again.
tokens-revoke = Revoke

data-title = Your data
data-download-title = Take a copy
data-download-about = One JSON file with your account, games, cards, messages, notes and settings.
data-download = Download all my data
data-delete-title = Leave for good
data-delete-about = You resign from your running games. Games that you shared stay for the other players, with your part in their stories, under an anonymous name. Your chat, your notes and all the rest are erased.
data-delete-sure = I understand that this cannot be undone
data-delete = Delete my account

ago-just-now = just now
ago-minutes = { $count ->
    [one] a minute
   *[other] { $count } minutes
} ago
ago-hours = { $count ->
    [one] an hour
   *[other] { $count } hours
} ago
ago-days = { $count ->
    [one] a day
   *[other] { $count } days
} ago
