//! Playing Astralida.
//!
//! Only `table` and `review` know the network. The rest takes a position and a die, and gives back a turn:
//!
//! ```text
//! let draft = Draft::new(position, die, Choice::default());
//! <Board position draft/>
//! <form on:submit=move |_| play(draft.turn())><TurnChooser draft names/></form>
//! ```

mod board;
pub mod cards;
mod chooser;
mod coach;
mod die;
mod draft;
mod log;
mod names;
#[cfg(feature = "ssr")]
pub mod pages;
mod reading;
mod review;
mod score;
mod seats;
mod setup;
mod sum;
mod table;
mod timeline;
mod trial;
pub mod wheel;

pub use board::Board;
pub use chooser::TurnChooser;
pub use die::DieFace;
pub use draft::{Choice, Draft};
pub use log::{announcement, payee};
pub use names::{Names, SeatName};
pub use reading::{Reader, ReadingDialog};
pub use review::{AnalysisProgress, Better, GameReview, Place, Remark};
pub use seats::Seats;
pub use sum::{Sum, place};
pub use table::{AskHint, AstralidaTable, TakeTurn};
pub use timeline::{Step, timeline};
