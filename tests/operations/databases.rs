//! The databases, poolers and URLs that operators really have.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use sqlx::postgres::PgConnectOptions;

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
        ("postgres://me:hunter2@one:5432,two:5432/db?", "one host"),
        ("postgres://me:hunter2@localhost/db?port=5432,5433&", "one host"),
        ("postgres://me:hunter2@localhost/db?passfile=/tmp/none&", "set PGPASSFILE"),
        (
            "postgres://me:hunter2@localhost/db?target_session_attrs=standby&",
            "`target_session_attrs`",
        ),
    ];
    for (start, cause) in cases {
        let said = complaint(&mut on(&format!("{start}{host}")));
        assert!(said.contains(cause) && !said.contains("hunter2"), "{start}: {said}");
    }
    for (variable, value) in
        [("PGSERVICE", "club"), ("PGREQUIRESSL", "1"), ("PGGSSENCMODE", "require")]
    {
        let said = complaint(on(&format!("postgres:///db?{host}")).env(variable, value));
        assert!(said.contains(&format!("{variable} is set")), "{said}");
    }
}

#[tokio::test]
async fn a_url_means_what_it_does_to_libpq() {
    let (app, folder) = (App::start().await, Pooler::readable_folder());
    let works =
        |command: &mut Command| succeed(command.arg("backup").arg(folder.path().join("dump")));
    works(&mut on(&app.database_url.replace("@localhost:5432/", "@/")));
    works(&mut on(&app.database_url.replace("@localhost:", "@:").replace("=disable", "=require")));

    let (users, passwords) = (folder.path().join("users"), folder.path().join("pgpass"));
    std::fs::write(&users, r#""sevens" "a+b c""#).unwrap();
    let settings = format!("auth_type = md5\nauth_file = {}", users.display());
    let pooler = Pooler::start(&app.database_url, &settings).await;
    works(&mut on(&format!("{}?password=a+b%20c", pooler.url())));
    works(&mut on(&pooler.url().replace("sevens@", "sevens:a+b%20c@")));
    assert!(complaint(&mut on(&format!("{}?password=a+b+c", pooler.url()))).contains("password"));
    std::fs::write(&passwords, "*:*:*:sevens:a+b c\n").unwrap();
    std::fs::set_permissions(&passwords, PermissionsExt::from_mode(0o600)).unwrap();
    works(on(&pooler.url()).env("PGPASSFILE", &passwords));
}

#[tokio::test]
async fn a_pooler_with_too_few_connections_is_named_with_what_to_raise() {
    let (app, file) = (App::start().await, tempfile::NamedTempFile::new().unwrap());
    let pooler = Pooler::start(&app.database_url, "").await;
    let _first = Server::start(&mut on(&pooler.url()));
    succeed(on(&pooler.url()).arg("backup").arg(file.path()));

    let full = Pooler::start(&app.database_url, "default_pool_size = 1").await;
    let only = sqlx::PgPool::connect_with(
        full.url().parse::<PgConnectOptions>().unwrap().extra_float_digits(None),
    );
    let mut held = only.await.unwrap().acquire().await.unwrap();
    sqlx::query("SELECT 1").execute(&mut *held).await.unwrap();
    let mut backup = on(&full.url());
    backup.arg("backup").arg(file.path());
    let refusals = [on(&pooler.url()), backup]
        .map(|mut it| tokio::task::spawn_blocking(move || complaint(&mut it)));
    for said in join_all(refusals).await {
        assert!(said.as_ref().unwrap().contains("raise default_pool_size"), "{said:?}");
    }
}

/// The certificates are made as in "Creating Certificates" in Postgres's manual.
#[tokio::test]
async fn a_certificate_that_only_libpq_takes_is_refused_with_the_way_to_make_it_again() {
    let (app, folder) = (App::start().await, Pooler::readable_folder());
    let script = "set -e
        new() { openssl req -new -nodes -subj /CN=$2 -keyout $1.key -out $1.$3 ${@:4}; chmod 644 $1.key; }
        sign() { new $1 localhost csr; openssl x509 -req -in $1.csr -CA root.crt -CAkey root.key -out $1.crt ${@:2}; }
        new root root.example crt -x509
        new own localhost crt -x509
        sign unnamed -extfile <(echo basicConstraints=CA:FALSE)
        sign mended -extfile <(echo subjectAltName=DNS:localhost)";
    succeed(Command::new("bash").args(["-c", script]).current_dir(folder.path()));
    let file = |name: &str| folder.path().join(name).display().to_string();

    for (name, root, advice) in [
        ("own", "own", Some("CA:FALSE")),
        ("unnamed", "root", Some("only as a Common Name")),
        ("mended", "own", Some("none of the authorities")),
        ("mended", "root", None),
    ] {
        let tls = format!(
            "client_tls_sslmode = require\nclient_tls_cert_file = {0}.crt\nclient_tls_key_file = {0}.key",
            file(name)
        );
        let pooler = Pooler::start(&app.database_url, &tls).await;
        let url = pooler.url().replace("127.0.0.1", "localhost");
        let mut audit = on(&format!("{url}?sslmode=verify-full&sslrootcert={}.crt", file(root)));
        match advice {
            Some(advice) => assert!(complaint(audit.arg("audit")).contains(advice), "{name}"),
            None => assert!(succeed(audit.arg("audit")).starts_with("No faults")),
        }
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
    let run = |host: &str, query: &str, system: &str, arguments: &[&str]| {
        let url = format!("{}?{query}", pooler.url().replace("127.0.0.1", host));
        on(&url)
            .env("HOME", folder.path())
            .env("SSL_CERT_FILE", system)
            .args(arguments)
            .output()
            .unwrap()
    };
    let connects = |host: &str, query: &str, system: &str| {
        let [audit, backup] =
            [&["audit"][..], &["backup", &file("dump")]].map(|it| run(host, query, system, it));
        assert_eq!(audit.status.success(), backup.status.success(), "{query}: {backup:?}");
        audit.status.success()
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

    std::fs::copy(&ours, file(".postgresql/root.crt")).unwrap();
    std::fs::write(file(".postgresql/root.crl"), "").unwrap();
    for (query, cause) in [
        ("sslmode=verify-full", "root.crl"),
        ("sslmode=allow", "use prefer"),
        ("sslrootcert=/none&sslmode=require", "/none"),
    ] {
        let said = String::from_utf8(run("localhost", query, &ours, &["audit"]).stderr).unwrap();
        assert!(said.contains(cause), "{said}");
    }
}

/// A test cannot get a certificate from a public authority, so it checks that none is built in.
#[test]
fn the_list_of_public_authorities_is_still_replaced_by_an_empty_one() {
    let packages = include_str!("../../Cargo.lock").split("[[package]]");
    let lists: Vec<_> = packages.filter(|it| it.contains(r#"name = "webpki-roots""#)).collect();
    assert!(matches!(lists[..], [list] if !list.contains("source =")), "{lists:?}");
}
