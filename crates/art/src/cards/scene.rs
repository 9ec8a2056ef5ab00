use rules::{
    astralida::{AnyCard, Character},
    zodiac::Planet,
};

/// What one card shows.
pub struct Scene {
    /// SVG with blanks such as `{sky}`.
    pub layout: &'static str,
    sky: Planet,
    land: Planet,
    /// How far apart the two bodies stand on the aspect's figure.
    degrees_apart: usize,
}

impl Scene {
    pub fn of(card: AnyCard) -> Self {
        let (first, second) = card.planets();
        let (layout, sky, land, degrees_apart) = match card {
            AnyCard::Planet(planet) => (include_str!("../../pictures/planet.svg"), planet, planet, 0),
            AnyCard::Aspect(card) => match card.character() {
                Character::Harmonious => (include_str!("../../pictures/harmonious.svg"), first, second, 120),
                Character::Tense => (include_str!("../../pictures/tense.svg"), second, first, 180),
            },
        };
        Self { layout, sky, land, degrees_apart }
    }

    /// The skies, lands and bodies that the layout refers to.
    pub fn parts(&self) -> String {
        let is_shown = |planet: &Planet| [self.sky, self.land].contains(planet);
        Planet::ALL.into_iter().filter(is_shown).map(art_of).collect()
    }

    pub fn fill(&self, layout: &str) -> String {
        let (sky_angle, land_angle) = self.angles();
        layout
            .replace("{sky}", self.sky.id())
            .replace("{land}", self.land.id())
            .replace("{first}", self.sky.min(self.land).id())
            .replace("{second}", self.sky.max(self.land).id())
            .replace("{sky-angle}", &sky_angle.to_string())
            .replace("{land-angle}", &land_angle.to_string())
    }

    /// Clockwise from the top. The figure leans differently from card to card, with the sky's planet always high.
    fn angles(&self) -> (usize, usize) {
        let (sky, land) = (self.sky.index(), self.land.index());
        let lean = 30 + 10 * ((sky + land) % 4);
        let across = self.degrees_apart.abs_diff(lean);
        if (sky + land / 2).is_multiple_of(2) { (lean, 360 - across) } else { (360 - lean, across) }
    }
}

fn art_of(planet: Planet) -> &'static str {
    match planet {
        Planet::Sun => include_str!("../../pictures/planets/sun.svg"),
        Planet::Moon => include_str!("../../pictures/planets/moon.svg"),
        Planet::Mercury => include_str!("../../pictures/planets/mercury.svg"),
        Planet::Venus => include_str!("../../pictures/planets/venus.svg"),
        Planet::Mars => include_str!("../../pictures/planets/mars.svg"),
        Planet::Jupiter => include_str!("../../pictures/planets/jupiter.svg"),
        Planet::Saturn => include_str!("../../pictures/planets/saturn.svg"),
        Planet::Uranus => include_str!("../../pictures/planets/uranus.svg"),
        Planet::Neptune => include_str!("../../pictures/planets/neptune.svg"),
        Planet::Pluto => include_str!("../../pictures/planets/pluto.svg"),
    }
}
