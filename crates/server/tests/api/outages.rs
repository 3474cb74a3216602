//! The database goes away and comes back. The command's own tests fill the disk and kill the server.

use dayseed_api::{ErrorCode, Today};
use dayseed_server::Database;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};

use crate::support::{Client, Rig, run};

const SITE: dayseed_server::Files = &[("cave.html", b"the game")];

async fn expect_outage(rig: &Rig, ada: &Client) {
    // A day that the server has not opened yet.
    rig.after_midnight(0);
    let (upload, health, today) = tokio::join!(
        ada.upload(run(200, 2).encode()),
        ada.get("/healthz"),
        ada.get("/api/v1/today")
    );
    upload.refused(503, ErrorCode::Unavailable, "database");
    assert_eq!((upload.header("retry-after"), health.status), ("5", 503));
    assert_eq!(today.json::<Today>().date.to_string(), "2027-03-15");
    assert_eq!(ada.get("/cave").await.text(), "the game");
}

async fn expect_recovery(ada: &Client) {
    assert_eq!(ada.get("/healthz").await.status, 200);
    assert_eq!(ada.rows("").await, ["1 Ada 100"]);
    assert_eq!(ada.submit(&run(200, 2)).await.best, Some(200));
}

#[cfg(unix)]
#[tokio::test]
async fn nothing_is_acknowledged_while_the_sqlite_file_is_gone() {
    let rig = Rig::sqlite().await;
    let server = rig.another(|config| config.site = SITE).await;
    let ada = server.client.player("Ada").await;
    ada.submit(&run(100, 1)).await;
    let Database::Sqlite(path) = &rig.database else { unreachable!() };
    std::fs::rename(path, path.with_extension("away")).unwrap();
    expect_outage(&rig, &ada).await;
    assert!(!path.exists());
    std::fs::rename(path.with_extension("away"), path).unwrap();
    expect_recovery(&ada).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: source .ci/postgres"]
async fn the_server_outlives_a_cut_line_to_postgres() {
    let rig = Rig::postgres().await;
    let Database::Postgres(mut url) = rig.database.clone() else { unreachable!() };
    let postgres = url.socket_addrs(|| Some(5432)).unwrap()[0];
    let line = TcpListener::bind((postgres.ip(), 0)).await.unwrap();
    url.set_port(Some(line.local_addr().unwrap().port())).unwrap();
    let (cut, is_cut) = watch::channel(false);
    tokio::spawn(async move {
        while let Ok((mut near, _)) = line.accept().await {
            let (mut far, mut is_cut) =
                (TcpStream::connect(postgres).await.unwrap(), is_cut.clone());
            tokio::spawn(async move {
                tokio::select! {
                    biased;
                    _ = is_cut.wait_for(|&cut| cut) => {}
                    _ = tokio::io::copy_bidirectional(&mut near, &mut far) => {}
                }
            });
        }
    });
    let server = rig.another(|c| (c.database, c.site) = (Database::Postgres(url), SITE)).await;
    let ada = server.client.player("Ada").await;
    ada.submit(&run(100, 1)).await;
    cut.send_replace(true);
    expect_outage(&rig, &ada).await;
    cut.send_replace(false);
    expect_recovery(&ada).await;
}
