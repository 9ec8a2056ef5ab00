//! Answers a repeated write as the first was answered, without acting again.
