pub mod lists;
pub mod table;
