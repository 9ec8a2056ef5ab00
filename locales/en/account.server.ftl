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
error-password-length = A password has { $least } to { $most } characters.
error-sign-in-busy = Too many people are signing in at once. Please try again in a moment.
error-sign-up-closed = This site is not taking new accounts.
error-wrong-credentials = The name or the password is wrong.
error-banned = The site’s operator has banned this account.
