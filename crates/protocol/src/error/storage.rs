use crate::{AppError, refusal};

/// The cause goes to the log; the caller learns only whether trying again may help.
impl From<sqlx::Error> for AppError {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{ColumnDecode, ColumnIndexOutOfBounds, ColumnNotFound, Decode, RowNotFound};

        tracing::error!(%error, "the database failed");
        match error {
            RowNotFound
            | ColumnNotFound(_)
            | ColumnIndexOutOfBounds { .. }
            | ColumnDecode { .. }
            | Decode(_) => {
                refusal!(Internal, "internal")
            }
            _ => refusal!(Unavailable, "unavailable"),
        }
    }
}
