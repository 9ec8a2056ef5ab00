//! A lesson being given: the teacher moves it on, and the pupils answer.

use std::{cmp::Reverse, time::Duration};

use i18n::Locale;
use protocol::{
    Viewer,
    lessons::{AnswerCount, Asked, Class, ClassReport, PupilMarks, Question},
    live::Hint,
    refusal,
    rooms::{Member, MemberState, RoomId, RoomKind},
    tables::Status,
};
use serde::Serialize;
use sqlx::FromRow;

use super::marking;
use crate::{
    Result, Service,
    db::Tx,
    games::{from_stored, to_json},
    live::Topic,
    rates::Rate,
    rooms::{Room, no_such_room},
};

const ANSWERS: Rate = Rate::new("class-answer", 60, Duration::from_secs(1));

#[derive(Clone, Copy)]
pub struct Classes<'a> {
    service: &'a Service,
}

impl Service {
    pub fn classes(&self) -> Classes<'_> {
        Classes { service: self }
    }
}

/// A class as the service holds it, with everybody's answers.
struct Sitting {
    room: Room,
    questions: Vec<Question>,
    step: u32,
    answers: Vec<Answer>,
}

#[derive(FromRow)]
struct Answer {
    question: i64,
    member: i64,
    answer: String,
    is_right: i64,
}

#[derive(Serialize)]
pub(crate) struct ExportedClass {
    class: Class,
    /// Each question's number, with one's own answer to it.
    answers: Vec<(i64, String)>,
}

impl Classes<'_> {
    /// Later changes to the lesson do not reach the class.
    pub async fn begin(self, me: &Viewer, lesson: &str, language: Locale) -> Result<Class> {
        let lesson = self.service.lessons().get(lesson, Some(me), language).await?;
        if lesson.questions.is_empty() {
            return Err(refusal!(Conflict, "lesson-empty"));
        }
        let (mut tx, id) = self.service.rooms().create(me, RoomKind::Class, &lesson.title, false).await?;
        let insert = sqlx::query("INSERT INTO classes (id, questions) VALUES ($1, $2)");
        insert.bind(id.get()).bind(to_json(&lesson.questions)).execute(&mut *tx).await?;
        tx.commit().await?;
        self.get(id, me).await
    }

    /// For its teacher and its pupils.
    pub async fn get(self, id: RoomId, me: &Viewer) -> Result<Class> {
        let sitting = self.read(id).await?;
        if !sitting.room.is_host(Some(me)) {
            sitting.pupil(me)?;
        }
        Ok(sitting.seen_by(Some(me)))
    }

    pub(crate) async fn for_screen(self, id: RoomId) -> Result<Class> {
        Ok(self.read(id).await?.seen_by(None))
    }

    pub(crate) async fn export(self, id: RoomId, me: &Viewer) -> Result<ExportedClass> {
        let sitting = self.read(id).await?;
        let (class, own) =
            (sitting.seen_by(Some(me)), sitting.room.membership(Some(me)).map(|own| own.number));
        let answers = sitting.answers.into_iter().filter(|answer| Some(answer.member as u32) == own);
        Ok(ExportedClass { class, answers: answers.map(|answer| (answer.question, answer.answer)).collect() })
    }

    /// Asks the next question, reveals the one that is asked, or after the last ends the class.
    pub async fn advance(self, id: RoomId, me: &Viewer, seen: u32) -> Result<Class> {
        let (mut tx, sitting) = self.lock_as_teacher(id, me).await?;
        if seen != sitting.step {
            return Err(refusal!(Conflict, "class-moved-on"));
        }
        if sitting.step as usize == 2 * sitting.questions.len() {
            sitting.room.close(&mut tx, self.service.now()).await?;
        } else {
            sqlx::query("UPDATE classes SET step = step + 1 WHERE id = $1")
                .bind(id.get())
                .execute(&mut *tx)
                .await?;
        }
        self.service.rooms().commit(tx, id).await?;
        self.get(id, me).await
    }

    /// Ends it with the questions that have been asked.
    pub async fn finish(self, id: RoomId, me: &Viewer) -> Result<Class> {
        let (mut tx, sitting) = self.lock_as_teacher(id, me).await?;
        sitting.room.close(&mut tx, self.service.now()).await?;
        self.service.rooms().commit(tx, id).await?;
        self.get(id, me).await
    }

    /// It can be changed until the question is revealed.
    pub async fn answer(self, id: RoomId, me: &Viewer, number: u32, typed: &str) -> Result<Class> {
        self.service.limit(ANSWERS, me.id)?;
        let (mut tx, room) = self.service.rooms().lock(id).await?;
        let sitting = Sitting::read(&mut tx, room).await?;
        let pupil = sitting.pupil(me)?;
        let open = sitting.current().filter(|&(asked, _)| asked == number && !sitting.is_revealed());
        let (_, question) = open.ok_or_else(|| refusal!(Conflict, "class-moved-on"))?;
        let answer = marking::read_answer(question, typed)?;
        sqlx::query(
            "INSERT INTO class_answers (room_id, question, member, is_right, answer) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (room_id, question, member) DO UPDATE SET answer = excluded.answer, is_right = excluded.is_right",
        )
        .bind(id.get())
        .bind(i64::from(number))
        .bind(i64::from(pupil))
        .bind(i64::from(marking::right_answers(question).contains(&answer)))
        .bind(answer)
        .execute(&mut *tx)
        .await?;
        self.service.live().commit(tx, &[(Topic::Stage(id), Hint::Room(id))]).await?;
        self.get(id, me).await
    }

    async fn read(self, id: RoomId) -> Result<Sitting> {
        let mut tx = self.service.db.snapshot().await?;
        let room = Room::read(&mut tx, id).await?.ok_or_else(no_such_room)?;
        let sitting = Sitting::read(&mut tx, room).await?;
        tx.commit().await?;
        Ok(sitting)
    }

    async fn lock_as_teacher(self, id: RoomId, me: &Viewer) -> Result<(Tx, Sitting)> {
        let (mut tx, room) = self.service.rooms().lock(id).await?;
        let sitting = Sitting::read(&mut tx, room).await?;
        sitting.room.require_host(me)?;
        sitting.room.require_unfinished()?;
        Ok((tx, sitting))
    }
}

impl Sitting {
    async fn read(tx: &mut Tx, room: Room) -> Result<Self> {
        let row = sqlx::query_as("SELECT questions, step FROM classes WHERE id = $1").bind(room.id.get());
        let (questions, step): (String, i64) =
            row.fetch_optional(&mut **tx).await?.ok_or_else(no_such_room)?;
        let answers =
            sqlx::query_as("SELECT * FROM class_answers WHERE room_id = $1 ORDER BY question, member");
        let answers = answers.bind(room.id.get()).fetch_all(&mut **tx).await?;
        Ok(Self { room, questions: from_stored(&questions)?, step: step as u32, answers })
    }

    fn pupil(&self, me: &Viewer) -> Result<u32> {
        self.room.admit(Some(me), None)?;
        let own = self.room.membership(Some(me)).filter(|own| own.state == MemberState::In);
        own.map(|own| own.number).ok_or_else(|| refusal!(Forbidden, "not-a-pupil"))
    }

    fn questions_asked(&self) -> u32 {
        self.step.div_ceil(2)
    }

    fn is_revealed(&self) -> bool {
        self.step.is_multiple_of(2)
    }

    fn current(&self) -> Option<(u32, &Question)> {
        let number = Some(self.questions_asked()).filter(|_| !self.room.is_over)?;
        Some((number, self.questions.get(number.checked_sub(1)? as usize)?))
    }

    fn answer_of(&self, pupil: &Member, question: u32) -> Option<&Answer> {
        let key = (i64::from(question), i64::from(pupil.number));
        let found = self.answers.binary_search_by_key(&key, |answer| (answer.question, answer.member));
        found.ok().map(|place| &self.answers[place])
    }

    fn seen_by(&self, viewer: Option<&Viewer>) -> Class {
        let (room, is_teacher) = (&self.room, self.room.is_host(viewer));
        let mut pupils = room.members_for(viewer);
        pupils.retain(|pupil| pupil.state == MemberState::In);
        let status = match self.step {
            _ if room.is_over => Status::Over,
            0 => Status::Open,
            _ => Status::Playing,
        };
        Class {
            id: room.id,
            title: room.name.clone(),
            status,
            step: self.step,
            questions: self.questions.len() as u32,
            is_teacher,
            invite: is_teacher.then(|| room.invite.clone()),
            asked: self.asked(&pupils, is_teacher),
            report: room
                .is_over
                .then(|| self.report(pupils.iter().filter(|pupil| is_teacher || pupil.yours))),
            pupils,
        }
    }

    fn asked(&self, pupils: &[Member], is_teacher: bool) -> Option<Asked> {
        let (number, question) = self.current()?;
        let given = Vec::from_iter(pupils.iter().filter_map(|pupil| self.answer_of(pupil, number)));
        let own = pupils.iter().find(|pupil| pupil.yours).and_then(|you| self.answer_of(you, number));
        let note = if is_teacher || self.is_revealed() { question.note.clone() } else { String::new() };
        Some(Asked {
            number,
            question: Question { note, ..question.clone() },
            choices: marking::choices(question),
            answered: given.len() as u32,
            your_answer: own.map(|own| own.answer.clone()),
            spread: self.is_revealed().then(|| spread(question, &given)),
        })
    }

    fn report<'a>(&self, pupils: impl Iterator<Item = &'a Member>) -> ClassReport {
        let asked = self.questions_asked();
        let marks = |pupil: &Member| {
            let mark = |question| self.answer_of(pupil, question).map(|answer| answer.is_right != 0);
            PupilMarks { pupil: pupil.clone(), marks: (1..=asked).map(mark).collect() }
        };
        ClassReport {
            questions: self.questions[..asked as usize].to_vec(),
            pupils: pupils.map(marks).collect(),
        }
    }
}

fn spread(question: &Question, given: &[&Answer]) -> Vec<AnswerCount> {
    let right = marking::right_answers(question).into_iter();
    let mut spread = Vec::from_iter(right.map(|answer| AnswerCount { answer, count: 0, is_right: true }));
    for Answer { answer, .. } in given {
        match spread.iter_mut().find(|counted| counted.answer == *answer) {
            Some(counted) => counted.count += 1,
            None => spread.push(AnswerCount { answer: answer.clone(), count: 1, is_right: false }),
        }
    }
    spread.sort_by_key(|counted| Reverse(counted.count));
    spread
}
