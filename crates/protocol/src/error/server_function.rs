use server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};

use crate::{AppError, input::Fault, refusal};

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
            | ServerFnErrorErr::Deserialization(cause)
                if !cfg!(target_family = "wasm") =>
            {
                Fault::of_form(&cause).into()
            }
            _ => refusal!(Internal, "internal"),
        }
    }
}
