//! What the server does so that typed text is not lost.
