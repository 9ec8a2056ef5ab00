report-title = Report this text
report-about = The site’s operator will see the text and your reason, and can hide it. Its author is not told who reported it.
report-reason = What is wrong with it?
report-reason-hint = Optional, up to { $limit } characters.
report-submit = Send the report
report-done = Thank you. Your report is with the operator.
report-block = Block its author
report-block-about = Blocking hides their messages from you, and keeps them from your tables. You can undo it in your account.
report-back = Back to the table

contact-none = Whoever runs this site has not published a way to reach them.
contact-reports = If a player has written something abusive, report it at the table, and the report will be kept for the operator.

privacy-scope = This page says what the site’s software does. Its operator can read its database, and may keep backups and server logs of their own.
privacy-kept-title = What is kept
privacy-kept = Your name, language and settings, a hash of your password, and your email address if you give one. Your games, cards, results, messages, notes and reports. For each sign-in, the name of the browser and its system, and when it was used. Your IP address is held only in memory, to limit abuse.
privacy-seen-title = What others see
privacy-seen = Anyone can see your name, your results and your public tables. A private table, and any table’s chat, are for its players. Your notes and your email address are shown to no other player.
privacy-browser-title = In your browser
privacy-browser = One cookie keeps you signed in, and two remember your language and theme. Drafts are kept in the browser’s own storage. There are no advertisements and no trackers, and pages load nothing from other sites.
privacy-others-title = Mail and push
privacy-others = Both are off until you turn them on. Mail goes through the server that the operator has chosen. For push, the site keeps the address that your browser gives it, and sends through your browser’s push service, encrypted so that only your device can read it.
privacy-rights-title = Taking it away
privacy-rights = On your account’s pages you can download your data, and delete the account. Games that you shared then stay for the other players, with what you wrote in them, under an anonymous name.
