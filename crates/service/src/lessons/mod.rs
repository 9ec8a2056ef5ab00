//! Lessons, and the classes in which they are given. Another's lesson does not exist until it is shared.

mod classes;
pub mod marking;
mod shipped;
mod sources;

use std::time::Duration;

pub use classes::Classes;
use i18n::Locale;
use protocol::{
    AppError, Viewer,
    lessons::{Lesson, MAX_LESSONS, MAX_QUESTION_NOTE_LENGTH, MAX_QUESTIONS, NewQuestion, Question},
    refusal,
};
pub use shipped::shipped;
use sqlx::FromRow;

use crate::{
    Result, Service,
    db::Tx,
    games::{from_stored, to_json},
    rates::Rate,
    rooms::checked_name,
    tables::{begin_as, random_id},
    text::{clean_line, within},
};

const EDITS: Rate = Rate::new("lesson-edit", 120, Duration::from_secs(2));

#[derive(FromRow)]
struct LessonRow {
    id: String,
    account_id: i64,
    title: String,
    shared: i64,
    questions: String,
}

impl LessonRow {
    fn read(self, viewer: Option<&Viewer>) -> Result<Lesson> {
        let yours = viewer.is_some_and(|viewer| viewer.id.0 == self.account_id);
        if !yours && self.shared == 0 {
            return Err(no_such_lesson());
        }
        let questions = from_stored(&self.questions)?;
        Ok(Lesson { id: self.id, title: self.title, shared: self.shared != 0, yours, questions })
    }
}

#[derive(Clone, Copy)]
pub struct Lessons<'a> {
    service: &'a Service,
}

impl Service {
    pub fn lessons(&self) -> Lessons<'_> {
        Lessons { service: self }
    }
}

impl Lessons<'_> {
    /// The newest first.
    pub async fn own(self, me: &Viewer) -> Result<Vec<Lesson>> {
        let rows = sqlx::query_as("SELECT * FROM lessons WHERE account_id = $1 ORDER BY created_at DESC, id");
        let rows: Vec<LessonRow> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        rows.into_iter().map(|row| row.read(Some(me))).collect()
    }

    /// One of the site's own comes in this language.
    pub async fn get(self, id: &str, viewer: Option<&Viewer>, language: Locale) -> Result<Lesson> {
        match shipped(language).into_iter().find(|lesson| lesson.id == id) {
            Some(lesson) => Ok(lesson),
            None => stored(self.service.db.read(), id, viewer).await,
        }
    }

    pub async fn create(self, me: &Viewer, title: &str, questions: Vec<NewQuestion>) -> Result<Lesson> {
        require_room_for(questions.len())?;
        self.service.limit(EDITS, me.id)?;
        let mut posed = Vec::new();
        for question in questions {
            posed.push(self.pose(me, question).await?);
        }
        self.insert(me, title, posed).await
    }

    pub async fn copy(self, id: &str, me: &Viewer, language: Locale) -> Result<Lesson> {
        self.service.limit(EDITS, me.id)?;
        let Lesson { title, questions, .. } = self.get(id, Some(me), language).await?;
        self.insert(me, &title, questions).await
    }

    async fn insert(self, me: &Viewer, title: &str, questions: Vec<Question>) -> Result<Lesson> {
        let (id, title) = (random_id().to_string(), checked_name(title)?);
        let mut tx = begin_as(&self.service.db, me.id).await?;
        let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM lessons WHERE account_id = $1");
        if count.bind(me.id.0).fetch_one(&mut *tx).await? as usize >= MAX_LESSONS {
            return Err(refusal!(Conflict, "too-many-lessons", limit = MAX_LESSONS));
        }
        sqlx::query(
            "INSERT INTO lessons (id, account_id, title, shared, questions, created_at) VALUES ($1, $2, $3, 0, $4, $5)",
        )
        .bind(id.as_str())
        .bind(me.id.0)
        .bind(title.as_str())
        .bind(to_json(&questions))
        .bind(self.service.now().0)
        .execute(&mut *tx)
        .await?;
        tx.commit().await?;
        Ok(Lesson { id, title, shared: false, yours: true, questions })
    }

    /// What is not given stays as it is.
    pub async fn describe(
        self,
        id: &str,
        me: &Viewer,
        title: Option<&str>,
        shared: Option<bool>,
    ) -> Result<Lesson> {
        let title = title.map(checked_name).transpose()?;
        self.edit(id, me, |lesson| {
            lesson.title = title.unwrap_or_else(|| lesson.title.clone());
            lesson.shared = shared.unwrap_or(lesson.shared);
            Ok(())
        })
        .await
    }

    pub async fn add_question(self, id: &str, me: &Viewer, question: NewQuestion) -> Result<Lesson> {
        let question = self.pose(me, question).await?;
        self.edit(id, me, |lesson| {
            lesson.questions.push(question);
            require_room_for(lesson.questions.len())
        })
        .await
    }

    /// Gives a question a new note, or a new number. Questions count from 1.
    pub async fn change_question(
        self,
        id: &str,
        me: &Viewer,
        number: usize,
        note: Option<&str>,
        place: Option<usize>,
    ) -> Result<Lesson> {
        let note = note.map(checked_note).transpose()?;
        self.edit(id, me, |lesson| {
            let question = take_question(lesson, number)?;
            let place = place.unwrap_or(number).clamp(1, lesson.questions.len() + 1);
            lesson.questions.insert(place - 1, Question { note: note.unwrap_or(question.note), ..question });
            Ok(())
        })
        .await
    }

    pub async fn delete_question(self, id: &str, me: &Viewer, number: usize) -> Result<Lesson> {
        self.edit(id, me, |lesson| take_question(lesson, number).map(drop)).await
    }

    pub async fn delete(self, id: &str, me: &Viewer) -> Result<()> {
        let (mut tx, lesson) = self.lock_own(id, me).await?;
        sqlx::query("DELETE FROM lessons WHERE id = $1").bind(lesson.id).execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }

    async fn edit(
        self,
        id: &str,
        me: &Viewer,
        change: impl FnOnce(&mut Lesson) -> Result<()>,
    ) -> Result<Lesson> {
        self.service.limit(EDITS, me.id)?;
        let (mut tx, mut lesson) = self.lock_own(id, me).await?;
        change(&mut lesson)?;
        sqlx::query("UPDATE lessons SET title = $2, shared = $3, questions = $4 WHERE id = $1")
            .bind(id)
            .bind(lesson.title.as_str())
            .bind(i64::from(lesson.shared))
            .bind(to_json(&lesson.questions))
            .execute(&mut *tx)
            .await?;
        tx.commit().await?;
        Ok(lesson)
    }

    async fn lock_own(self, id: &str, me: &Viewer) -> Result<(Tx, Lesson)> {
        let mut tx = begin_as(&self.service.db, me.id).await?;
        let lesson = stored(&mut *tx, id, Some(me)).await?;
        if lesson.yours { Ok((tx, lesson)) } else { Err(refusal!(Forbidden, "not-your-lesson")) }
    }
}

async fn stored(db: impl sqlx::AnyExecutor<'_>, id: &str, viewer: Option<&Viewer>) -> Result<Lesson> {
    if !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(no_such_lesson());
    }
    let row = sqlx::query_as::<_, LessonRow>("SELECT * FROM lessons WHERE id = $1").bind(id);
    row.fetch_optional(db).await?.ok_or_else(no_such_lesson)?.read(viewer)
}

fn take_question(lesson: &mut Lesson, number: usize) -> Result<Question> {
    let exists = (1..=lesson.questions.len()).contains(&number);
    if exists { Ok(lesson.questions.remove(number - 1)) } else { Err(no_such_lesson()) }
}

fn require_room_for(questions: usize) -> Result<()> {
    if questions > MAX_QUESTIONS {
        return Err(refusal!(Conflict, "too-many-questions", limit = MAX_QUESTIONS));
    }
    Ok(())
}

fn checked_note(typed: &str) -> Result<String> {
    within(clean_line(typed), MAX_QUESTION_NOTE_LENGTH)
}

fn no_such_lesson() -> AppError {
    refusal!(NotFound, "not-found")
}
