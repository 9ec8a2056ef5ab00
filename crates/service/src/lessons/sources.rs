//! From a sky, a puzzle or a past game to a question about it.

use protocol::{
    Viewer,
    lessons::{AwaitedTurn, Board, NewQuestion, Question, Source, Subject},
    refusal,
    tables::TableId,
};
use puzzles::{Puzzle, Theme};
use rules::astralida::{Event, Position};

use super::{Lessons, checked_note, marking};
use crate::{Result, games::damaged};

impl Lessons<'_> {
    pub async fn board(self, viewer: Option<&Viewer>, source: Source) -> Result<Board> {
        match source {
            Source { sky: Some(sky), puzzle: None, table: None, .. } => Ok(Board { sky, turn: None }),
            Source { sky: None, puzzle: Some(id), table: None, .. } => {
                Ok(board_of(&self.service.puzzles().get(id)?.puzzle))
            }
            Source { sky: None, puzzle: None, table: Some(table), at } => {
                let mut turns = self.turns_of(viewer, table).await?.into_iter();
                let turn = turns.find(|&(before, _)| before >= at.unwrap_or(0));
                turn.map(|(_, board)| board).ok_or_else(|| refusal!(Invalid, "bad-position"))
            }
            _ => Err(refusal!(Invalid, "one-source")),
        }
    }

    /// Each turn of a finished game as it awaited its player, with the number of events before it.
    pub async fn turns_of(self, viewer: Option<&Viewer>, table: TableId) -> Result<Vec<(usize, Board)>> {
        let seen = self.service.tables().open(table, viewer, None).await?;
        let record = self.service.review().record(&seen).await?;
        let mut position = Position::new(record.options, &record.setup).map_err(|_| damaged("a set-up"))?;
        let mut turns = Vec::new();
        for (at, &event) in record.events.iter().enumerate() {
            if let Event::Turn { die, .. } = event {
                turns.push((at, board_of(&Puzzle { theme: Theme::Earn, die, position })));
            }
            position.play(event).map_err(|_| damaged("an event"))?;
        }
        Ok(turns)
    }

    pub(super) async fn pose(self, me: &Viewer, new: NewQuestion) -> Result<Question> {
        let NewQuestion { subject, from, mut planets, note } = new;
        let wanted = match subject {
            Subject::Aspect | Subject::Value => 2,
            Subject::Dignity | Subject::Exile | Subject::House => 1,
            Subject::Move => 0,
        };
        planets.truncate(wanted);
        planets.dedup();
        if planets.len() < wanted {
            return Err(refusal!(Invalid, "question-planets", count = wanted));
        }
        let mut board = self.board(Some(me), from).await?;
        board.turn = board.turn.filter(|_| subject == Subject::Move);
        let question = Question { subject, board, planets, note: checked_note(&note)? };
        if marking::right_answers(&question).is_empty() {
            return Err(refusal!(Invalid, "question-has-no-answer", subject = subject.id()));
        }
        Ok(question)
    }
}

fn board_of(&Puzzle { theme, die, position }: &Puzzle) -> Board {
    Board { sky: *position.sky(), turn: Some(AwaitedTurn { theme: theme.id().to_owned(), die, position }) }
}
