/// Why the rules refuse an event or a set-up. `Display` is in English, for the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the story is already over")]
    GameOver,
    #[error("that seat is not playing")]
    NotPlaying,
    #[error("the story does not wait for that seat")]
    NotAwaited,
    #[error("that is not what this step asks for")]
    WrongStep,
    #[error("the calendar has another date or weekday")]
    WrongDay,
    #[error("that ready character does not exist or is taken")]
    CharacterTaken,
    #[error("a character has a name, three traits and an objective")]
    CharacterIncomplete,
    #[error("a text is longer than {limit} characters")]
    TooLong { limit: usize },
    #[error("a text holds a control character")]
    ControlCharacter,
    #[error("the telling is empty")]
    TellingRequired,
    #[error("the aspect aimed for is not worded")]
    AimRequired,
    #[error("an answer takes a side")]
    SideRequired,
    #[error("an action is against another character who is still in the story, or against nobody")]
    BadOpponent,
    #[error("that seat has no sealed stake to change")]
    NoStake,
    #[error("a card is not in that seat's hand")]
    CardNotHeld,
    #[error("a character has three traits, counted from 0")]
    NoSuchTrait,
    #[error("an aspect is not in play")]
    NoSuchAspect,
    #[error("an aspect is not that seat's own")]
    AspectNotHeld,
    #[error("a card, an aspect, a trait or a part of the sky serves once")]
    ClaimedTwice,
    #[error("only the actor and the opposed player claim the sky, traits and sacrifices")]
    ClaimNotAllowed,
    #[error("only a claim that stands can be struck out, and never a sacrifice")]
    CannotStrike,
    #[error("a rotating Narrator strikes out at most two claims a side")]
    TooManyStrikes,
    #[error("a rotating Narrator gives a reason for each strike")]
    ReasonRequired,
    #[error("a winner adds an epilogue, or anybody after an agreed ending, and only once")]
    NoEpilogue,
    #[error("until the characters are cast, only a seated Narrator says anything")]
    NotCast,
    #[error("only the Narrator begins a chapter")]
    NotNarrator,
    #[error("that is no passage of that player's own")]
    NotOwnPassage,
    #[error("a passage is corrected until the next turn ends, or for a day if that is longer")]
    TooLateToCorrect,
    #[error("an action is not corrected while the Narrator rules on it")]
    BeingRuled,
    #[error("a correction has a title if the passage has one, and otherwise none")]
    TitleChanged,
    #[error("that seat has not been given up")]
    SeatTaken,
    #[error(
        "a story has 2 to 6 characters with a seated Narrator, 3 to 6 with a rotating one, and 3 or 4 alone"
    )]
    BadSeats,
    #[error("victory takes 1 to 3 aspects on each other character")]
    BadAspectsToWin,
    #[error("the calendar runs from 1400 to 2200, by 1 to 366 days a turn")]
    BadCalendar,
    #[error("a premise has a title, a text and a ready character for each player")]
    PremiseIncomplete,
}

impl Refusal {
    /// What records and the API call it.
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::NotPlaying => "not-playing",
            Self::NotAwaited => "not-awaited",
            Self::WrongStep => "wrong-step",
            Self::WrongDay => "wrong-day",
            Self::CharacterTaken => "character-taken",
            Self::CharacterIncomplete => "character-incomplete",
            Self::TooLong { .. } => "text-too-long",
            Self::ControlCharacter => "control-character",
            Self::TellingRequired => "telling-required",
            Self::AimRequired => "aim-required",
            Self::SideRequired => "side-required",
            Self::BadOpponent => "bad-opponent",
            Self::NoStake => "no-stake",
            Self::CardNotHeld => "card-not-held",
            Self::NoSuchTrait => "no-such-trait",
            Self::NoSuchAspect => "no-such-aspect",
            Self::AspectNotHeld => "aspect-not-held",
            Self::ClaimedTwice => "claimed-twice",
            Self::ClaimNotAllowed => "claim-not-allowed",
            Self::CannotStrike => "cannot-strike",
            Self::TooManyStrikes => "too-many-strikes",
            Self::ReasonRequired => "reason-required",
            Self::NoEpilogue => "no-epilogue",
            Self::NotCast => "not-cast",
            Self::NotNarrator => "not-narrator",
            Self::NotOwnPassage => "not-own-passage",
            Self::TooLateToCorrect => "too-late-to-correct",
            Self::BeingRuled => "being-ruled",
            Self::TitleChanged => "title-changed",
            Self::SeatTaken => "seat-taken",
            Self::BadSeats => "bad-story-seats",
            Self::BadAspectsToWin => "bad-aspects-to-win",
            Self::BadCalendar => "bad-calendar",
            Self::PremiseIncomplete => "premise-incomplete",
        }
    }
}
