use server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};

use crate::{AppError, refusal};

impl FromServerFnError for AppError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            ServerFnErrorErr::Request(_) => refusal!(Unavailable, "offline"),
            // In a browser this is an answer that is not ours, such as a proxy's error page.
            ServerFnErrorErr::Deserialization(_) if cfg!(target_family = "wasm") => {
                refusal!(Unavailable, "offline")
            }
            ServerFnErrorErr::Args(cause)
            | ServerFnErrorErr::MissingArg(cause)
            | ServerFnErrorErr::Deserialization(cause) => refusal!(Malformed, "bad-request", cause = cause),
            _ => refusal!(Internal, "internal"),
        }
    }
}
