use crate::id_enum;

id_enum! {
    /// Why the rules refuse an event. The id is the code that records and the API give.
    pub enum Refusal as "refusal" {
        GameOver = "game-over",
        NotPlaying = "not-playing",
        /// Only a record can hold one, since a [`Die`](crate::dice::Die) is always valid.
        BadDie = "bad-die",
        OutOfOrder = "out-of-order",
        NotYourTurn = "not-your-turn",
        NotYourPlanet = "not-your-planet",
        FreePlanetRequired = "free-planet-required",
        PlanetNotFree = "planet-not-free",
        TooEarly = "too-early",
        NoAspect = "no-aspect",
        InExile = "in-exile",
        CardTaken = "card-taken",
        CannotAfford = "cannot-afford",
        CardsMissing = "cards-missing",
    }
}

impl std::error::Error for Refusal {}

impl Refusal {
    /// The rule that was broken, in English, for the command line.
    pub const fn message(self) -> &'static str {
        match self {
            Self::GameOver => "the game is already over",
            Self::NotPlaying => "that seat is not playing",
            Self::BadDie => "a die shows 1 to 6",
            Self::OutOfOrder => "the house die is thrown once a round, before any turn",
            Self::NotYourTurn => "another seat is to move",
            Self::NotYourPlanet => "the planet moved is not that seat's own",
            Self::FreePlanetRequired => "a free planet must move as well",
            Self::PlanetNotFree => "that planet has an owner",
            Self::TooEarly => "aspects are worked through from round 4 on",
            Self::NoAspect => "the two planets are not in aspect",
            Self::InExile => "one of the two planets is in exile",
            Self::CardTaken => "somebody already holds that aspect's card",
            Self::CannotAfford => "the purse holds too little",
            Self::CardsMissing => "buying a planet takes both cards of the pair",
        }
    }
}

/// Why something is not a game at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("a game has 1 to 360 rounds")]
    Rounds,
    #[error("a starting purse holds 0 to 1000000 astralirs")]
    Purse,
    #[error("a game has 2 to 9 seats")]
    Seats,
    #[error("one planet is at two seats")]
    SharedPlanet,
    #[error("an event lacks one of its fields")]
    Event,
    #[error("no game reaches this position")]
    Position,
}
