use crate::id_enum;

id_enum! {
    /// The ten planets, in planet order.
    pub enum Planet as "planet" {
        Sun = "sun",
        Moon = "moon",
        Mercury = "mercury",
        Venus = "venus",
        Mars = "mars",
        Jupiter = "jupiter",
        Saturn = "saturn",
        Uranus = "uranus",
        Neptune = "neptune",
        Pluto = "pluto",
    }
}

id_enum! {
    /// Whether the tradition holds a planet to be kind or harsh.
    pub enum Nature as "nature" {
        Benefic = "benefic",
        Neutral = "neutral",
        Malefic = "malefic",
    }
}

impl Planet {
    pub const fn nature(self) -> Nature {
        match self {
            Self::Moon | Self::Venus | Self::Jupiter => Nature::Benefic,
            Self::Sun | Self::Mercury | Self::Neptune => Nature::Neutral,
            Self::Mars | Self::Saturn | Self::Uranus | Self::Pluto => Nature::Malefic,
        }
    }
}

impl Nature {
    /// A conjunction is tense when its two weights sum below zero.
    pub const fn weight(self) -> i8 {
        match self {
            Self::Benefic => 1,
            Self::Neutral => 0,
            Self::Malefic => -1,
        }
    }
}
