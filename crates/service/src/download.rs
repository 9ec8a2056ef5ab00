//! JSON that is written while it is sent, so that a download of any size takes little memory.
