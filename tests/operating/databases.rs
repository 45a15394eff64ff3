//! The databases, poolers and URLs that operators really have.

use std::process::Command;

use crate::support::*;

#[tokio::test]
async fn a_database_that_cannot_hold_every_name_is_refused_at_the_start() {
    let said = complaint(&mut on(&database_with("ENCODING 'LATIN1'").await));
    assert!(said.contains("LATIN1") && said.contains("UTF-8"), "{said}");

    let server = Server::start(&mut on(&database_with("ENCODING 'SQL_ASCII'").await));
    let player = server.anonymous().become_guest().await;
    let game = player.open(json!({ "name": "七並べ" })).await;
    assert_eq!(player.look(&game).await["name"], "七並べ");
}

#[tokio::test]
async fn pgbouncer_works_in_session_mode_and_is_refused_by_name_in_transaction_mode() {
    let app = App::start().await;
    let pooler = Pooler::start(&app.database_url, "").await;
    let server = Server::start(app.command().env("DATABASE_URL", pooler.url()));
    let player = [server.anonymous().become_guest().await];
    let game = player[0].open(json!({ "bots": 3 })).await;
    assert_eq!(play_out(&player, &game).await["status"], "finished");
    drop(server);

    for order in [0, 1] {
        let settings = format!("pool_mode = transaction\nserver_round_robin = {order}");
        let pooler = Pooler::start(&app.database_url, &settings).await;
        assert!(complaint(&mut on(&pooler.url())).contains("transaction mode"));
    }
}

#[test]
fn a_mistyped_url_is_refused_with_the_real_cause_and_without_its_password() {
    // The host is a folder with no socket in it, so nothing is ever reached.
    let folder = tempfile::tempdir().unwrap();
    let host = format!("host={}", folder.path().display());
    let cases = [
        ("mysql://me:hunter2@localhost/db?", "not a postgres:// URL"),
        ("postgres:/me:hunter2@localhost/db?", "not a postgres:// URL"),
        ("postgres://me:hunter2@localhost:54x/db?", "invalid port"),
        ("postgres://me:a/hunter2@localhost/db?", "%2F"),
        ("postgres://me:12/hunter2@localhost/db?", "%2F"),
        ("postgres://me:12#hunter2@localhost/db?", "%23"),
        ("postgres://me:12?hunter2@localhost/db&", "%3F"),
        ("postgres://me@localhost/db?Password=hunter2&", r#"unknown parameter, "Password""#),
        ("postgres://me@localhost/db?password=a&hunter2&", "%26"),
        ("postgres://me:hunter2@localhost/db?sslmode=requir&", "requir"),
        ("postgres://me:hunter2@localhost/db?channel_binding=require&", "`channel_binding`"),
        ("postgres://me@localhost/db?sslpassword=hunter2&", "`sslpassword`"),
        ("postgres://me@localhost/db?password=hunter2&connect_timeout=5&", "cannot reach"),
    ];
    for (start, cause) in cases {
        let said = complaint(&mut on(&format!("{start}{host}")));
        assert!(said.contains(cause) && !said.contains("hunter2"), "{start}: {said}");
    }
}

#[tokio::test]
async fn tls_is_checked_as_strictly_as_libpq_checks_it() {
    let (app, folder) = (App::start().await, Pooler::readable_folder());
    let file = |name: &str| folder.path().join(name).display().to_string();
    let certify = |name: &str, more: &[&str]| {
        let key = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1";
        let (subject, key_file) = (format!("/CN={name}"), file(&format!("{name}.key")));
        let names = ["-subj", &subject, "-keyout", &key_file, "-out", &file(name)];
        succeed(Command::new("openssl").args(key.split(' ')).args(names).args(more));
        Pooler::share(key_file.as_ref());
    };
    let (ours, theirs) = (file("ours"), file("theirs"));
    certify("ours", &[]);
    certify("theirs", &[]);
    let [leaf, name] = ["basicConstraints=critical,CA:FALSE", "subjectAltName=DNS:localhost"];
    let ours_key = file("ours.key");
    certify("server", &["-CA", &ours, "-CAkey", &ours_key, "-addext", leaf, "-addext", name]);
    let tls = format!(
        "client_tls_sslmode = require\nclient_tls_cert_file = {0}\nclient_tls_key_file = {0}.key",
        file("server")
    );
    let pooler = Pooler::start(&app.database_url, &tls).await;

    // `system` is what the machine trusts.
    let connects = |host: &str, query: &str, system: &str| {
        let url = format!("{}?{query}", pooler.url().replace("127.0.0.1", host));
        let mut audit = on(&url);
        audit.env("HOME", folder.path()).env("SSL_CERT_FILE", system).arg("audit");
        audit.output().unwrap().status.success()
    };
    let cases = [
        (true, "127.0.0.1", "sslmode=require".to_owned(), &theirs),
        (true, "127.0.0.1", format!("sslmode=require&sslrootcert={ours}"), &theirs),
        (false, "127.0.0.1", format!("sslmode=require&sslrootcert={theirs}"), &ours),
        (true, "127.0.0.1", format!("sslmode=verify-ca&sslrootcert={ours}"), &theirs),
        (false, "127.0.0.1", "sslmode=verify-ca".into(), &ours),
        (false, "127.0.0.1", format!("sslmode=verify-full&sslrootcert={ours}"), &ours),
        (true, "localhost", format!("sslmode=verify-full&sslrootcert={ours}"), &theirs),
        (false, "localhost", format!("sslmode=verify-full&sslrootcert={theirs}"), &ours),
        (true, "localhost", "sslmode=verify-full".into(), &ours),
        (true, "localhost", "sslrootcert=system".into(), &ours),
        (false, "localhost", "sslrootcert=system".into(), &theirs),
        (false, "localhost", "sslrootcert=system&sslmode=require".into(), &ours),
    ];
    for (expected, host, query, system) in cases {
        assert_eq!(connects(host, &query, system), expected, "{host} {query} {system}");
    }

    std::fs::create_dir(file(".postgresql")).unwrap();
    std::fs::copy(&theirs, file(".postgresql/root.crt")).unwrap();
    assert!(!connects("localhost", "sslmode=require", &ours));
}

/// A test cannot get a certificate from a public authority, so it checks that none is built in.
#[test]
fn the_list_of_public_authorities_is_still_replaced_by_an_empty_one() {
    let packages = include_str!("../../Cargo.lock").split("[[package]]");
    let lists: Vec<_> = packages.filter(|it| it.contains(r#"name = "webpki-roots""#)).collect();
    assert!(matches!(lists[..], [list] if !list.contains("source =")), "{lists:?}");
}
