use content::glossary::{self, Entry};
use rules::{
    astralida::AspectKind,
    zodiac::{Dignity, House, Sign},
};
use ui::{language::locale, words::Term};

pub type Item = (Term, &'static Entry);

/// The glossary's entries of one kind.
#[derive(Clone, Copy)]
pub enum Shelf {
    Signs,
    Houses,
    Aspects,
    Dignities,
}

impl Shelf {
    pub const ALL: [Self; 4] = [Self::Signs, Self::Houses, Self::Aspects, Self::Dignities];

    pub fn id(self) -> &'static str {
        match self {
            Self::Signs => "signs",
            Self::Houses => "houses",
            Self::Aspects => "aspects",
            Self::Dignities => "dignities",
        }
    }

    pub fn title(self) -> String {
        t!("glossary-shelf", shelf = self.id())
    }

    pub fn items(self) -> Vec<Item> {
        let locale = locale();
        match self {
            Self::Signs => Sign::ALL.map(|it| (Term::Sign(it), glossary::sign(locale, it))).into(),
            Self::Houses => House::ALL.map(|it| (Term::House(it), glossary::house(locale, it))).into(),
            Self::Aspects => {
                AspectKind::ALL.map(|it| (Term::Aspect(it), glossary::aspect(locale, it))).into()
            }
            Self::Dignities => {
                let strongest_first = Dignity::ALL.into_iter().rev();
                strongest_first.map(|it| (Term::Dignity(it), glossary::dignity(locale, it))).collect()
            }
        }
    }
}
