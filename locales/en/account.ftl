error-no-such-player = Nobody here has that name.
error-too-often = That was too often. Try again in { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}.
error-bad-subscription = This browser’s push service cannot be used: it must be a public HTTPS address, with valid keys.
error-push-denied = This browser does not allow the site to show notifications. You can change that in its settings for this site.
error-push-failed = This browser could not reach its push service.

push-is-on = Push is on for this device.
push-is-off = Push is off for this device.
push-turn-on = Turn on
push-turn-off = Turn off
push-unsupported = Push needs JavaScript, HTTPS and a browser that offers it. On an iPhone, first add this site to the Home Screen.
