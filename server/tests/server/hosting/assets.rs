use std::{fs, process::Command};

use reqwest::{Method, header};
use testkit::Database;

use crate::site::Site;

#[tokio::test]
async fn an_asset_comes_in_the_best_encoding_that_is_accepted() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let visitor = site.visitor();
    let fetch = async |accepted: &[&str]| {
        let request = visitor.request(Method::GET, "/worker.js");
        let request =
            accepted.iter().fold(request, |request, line| request.header(header::ACCEPT_ENCODING, *line));
        let response = visitor.send(request).await;
        assert_eq!(response.headers()[header::VARY], "accept-encoding");
        let encoding = response.headers().get(header::CONTENT_ENCODING);
        (encoding.map_or("none", |name| name.to_str().unwrap()).to_owned(), response.bytes().await.unwrap())
    };
    for (accepted, expected) in [
        (&[][..], "none"),
        (&[""], "none"),
        (&["deflate, zstd, brotli"], "none"),
        (&["gzip, deflate"], "gzip"),
        (&["gzip, deflate, br, zstd"], "br"),
        (&["deflate", "GZIP"], "gzip"),
        (&["x-gzip"], "gzip"),
        (&["br;q=0, gzip"], "gzip"),
        (&["br ; Q=0.5, gzip;q=0.8"], "gzip"),
        (&["br;q=1.0, gzip;q=0.8"], "br"),
        (&["gzip;q=0.000"], "none"),
        (&["gzip;q=0.5, identity"], "none"),
        (&["gzip;q=0.5"], "gzip"),
        (&["gzip;q=NaN"], "none"),
        (&["*"], "br"),
        (&["*, br;q=0"], "gzip"),
    ] {
        assert_eq!(fetch(accepted).await.0, expected, "{accepted:?}");
    }

    let packed = tempfile::NamedTempFile::with_suffix(".gz").unwrap();
    fs::write(&packed, fetch(&["gzip"]).await.1).unwrap();
    let unpacked = Command::new("gzip").arg("-dc").arg(packed.path()).output().unwrap().stdout;
    assert_eq!(unpacked, fetch(&[]).await.1);
}
