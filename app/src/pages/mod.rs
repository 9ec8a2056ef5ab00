//! Every page, and the address of each. Nothing here is in the wasm.

mod account;
mod admin;
mod ago;
mod album;
mod astralida;
mod availability;
mod chart;
mod diagram;
mod document;
mod frame;
mod free_board;
mod games;
mod glossary;
mod history;
mod home;
mod inbox;
mod load;
mod new_table;
mod operator;
mod real_sky;
mod report;
mod review;
mod rulebook;
mod sympathia;
mod table;
mod tutorial;

pub use document::document;
pub use frame::LANGUAGE_COOKIE;
pub use history::{IMPORT_PATH, address_of_imported};
use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};
use load::{Failure, load};
use protocol::refusal;
pub use review::hint_in_words;
pub use sympathia::{read_desk_state, story_markdown};

#[component]
fn Pages() -> impl IntoView {
    view! {
        <Router>
            <FlatRoutes fallback=|| view! { <Failure error=refusal!(NotFound, "not-found")/> }>
                <Route path=path!("/cards") view=album::AlbumPage/>
                <Route path=path!("/cards/:id") view=album::CardPage/>
                <Route path=path!("/glossary") view=glossary::GlossaryPage/>
                <Route path=path!("/glossary/:shelf/:id") view=glossary::EntryPage/>
                <Route path=path!("/learn") view=tutorial::LearnPage/>
                <Route path=path!("/learn/play") view=tutorial::FinalePage/>
                <Route path=path!("/learn/:id") view=tutorial::LessonPage/>
                <Route path=path!("/sky") view=real_sky::RealSkyPage/>
                <Route path=path!("/board") view=free_board::FreeBoardPage/>
                <Route path=path!("/rules/astralida") view=rulebook::AstralidaRulesPage/>
                <Route path=path!("/rules/sympathia") view=rulebook::SympathiaRulesPage/>
                <Route path=path!("/") view=home::HomePage/>
                <Route path=path!("/lobby") view=games::LobbyPage/>
                <Route path=path!("/games") view=games::MyGamesPage/>
                <Route path=path!("/games/next") view=games::NextGamePage/>
                <Route path=path!("/new/astralida") view=new_table::NewAstralidaPage/>
                <Route path=path!("/tables/:id") view=table::TablePage/>
                <Route path=path!("/new/sympathia") view=sympathia::NewStoryPage/>
                <Route path=path!("/tables/:id/story") view=sympathia::StoryPage/>
                <Route path=path!("/tarot") view=sympathia::DeckPage/>
                <Route path=path!("/tables/:id/review") view=review::ReviewPage/>
                <Route path=path!("/history") view=history::HistoryPage/>
                <Route path=path!("/import") view=history::ImportPage/>
                <Route path=path!("/players/:name") view=history::ProfilePage/>
                <Route path=path!("/leaderboard") view=history::LeaderboardPage/>
                <Route path=path!("/sign-in") view=account::SignInPage/>
                <Route path=path!("/sign-up") view=account::SignUpPage/>
                <Route path=path!("/recover") view=account::RecoverPage/>
                <Route path=path!("/reset/:secret") view=account::reset_page/>
                <Route path=path!("/confirm-email/:secret") view=account::ConfirmEmailPage/>
                <Route path=path!("/unsubscribe/:secret") view=account::UnsubscribePage/>
                <Route path=path!("/account") view=account::overview_page/>
                <Route path=path!("/account/notifications") view=account::notifications_page/>
                <Route path=path!("/account/security") view=account::security_page/>
                <Route path=path!("/account/tokens") view=account::tokens_page/>
                <Route path=path!("/account/data") view=account::data_page/>
                <Route path=path!("/inbox") view=inbox::inbox_page/>
                <Route path=path!("/report/:table/:place/:number") view=report::report_page/>
                <Route path=path!("/report/:table/:place") view=report::report_page/>
                <Route path=path!("/players/:name/report") view=report::report_name_page/>
                <Route path=path!("/admin") view=admin::health_page/>
                <Route path=path!("/admin/reports") view=admin::reports_page/>
                <Route path=path!("/admin/people") view=admin::people_page/>
                <Route path=path!("/admin/people/:id") view=admin::person_page/>
                <Route path=path!("/admin/site") view=admin::site_page/>
                <Route path=path!("/admin/log") view=admin::log_page/>
                <Route path=path!("/contact") view=operator::ContactPage/>
                <Route path=path!("/privacy") view=operator::PrivacyPage/>
            </FlatRoutes>
        </Router>
    }
}
