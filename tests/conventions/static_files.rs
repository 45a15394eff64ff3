use crate::support::*;

#[tokio::test]
async fn only_the_table_s_own_files_are_served() {
    let app = App::start().await;
    app.anonymous().get("/static/lib/dom.js").await.expect(200);

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("private.js"), folder.path().join("link.js"));
    std::fs::write(&file, "private").unwrap();
    std::os::unix::fs::symlink(file, &link).unwrap();
    let link = link.display().to_string();
    let upwards = format!("{}{link}", "/..".repeat(20)).replace('/', "%5C");
    for name in [link, format!("lib{upwards}")] {
        app.anonymous().get(&format!("/static/{name}")).await.refused("not_found");
    }
}

/// The addresses in a page's tags of one kind, such as `rel="modulepreload" href`.
fn addresses(page: &str, kind: &str) -> Vec<String> {
    let pattern = regex_lite::Regex::new(&format!(r#"{kind}="([^"]+)""#)).unwrap();
    pattern.captures_iter(page).map(|found| found[1].to_owned()).collect()
}

#[tokio::test]
async fn a_page_is_always_checked_and_the_files_that_it_names_never() {
    let app = App::start().await;
    let visitor = app.anonymous();
    let page = visitor.get("/leaderboard").await;
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    visitor
        .get("/leaderboard")
        .header("If-None-Match", page.header("etag").unwrap())
        .await
        .expect(304);

    let scripts = addresses(&page.text, r#"rel="modulepreload" href"#);
    let names = |script: &str| scripts.iter().any(|it| it.ends_with(script));
    assert!(names("/views/leaderboard.js") && names("/lib/dom.js") && !names("/views/ledger.js"));
    let styles = addresses(&page.text, r#"rel="stylesheet" href"#);
    assert_eq!(styles.len(), 1);
    let reference = visitor.get("/docs/").await;
    let swagger = [r#"rel="stylesheet" href"#, "script src"]
        .map(|kind| format!("/docs/{}", addresses(&reference.text, kind)[0]));
    for address in scripts.iter().chain(&styles).chain(&swagger) {
        let file = visitor.get(address).await;
        assert_eq!(file.header("cache-control"), Some("max-age=31536000, immutable"), "{address}");
    }

    let document = visitor.get("/openapi.json").await;
    assert_eq!(document.header("cache-control"), Some("no-cache"));
    visitor
        .get("/openapi.json")
        .header("If-None-Match", document.header("etag").unwrap())
        .await
        .expect(304);
}

#[tokio::test]
async fn another_version_s_address_never_gets_a_file_to_keep() {
    let app = App::start().await;
    let refusal = app.anonymous().get("/static/0123456789ab/main.js").await;
    assert_eq!(refusal.header("cache-control"), Some("no-store"));
    refusal.refused("not_found");
    let style = app.anonymous().get("/docs/swagger-ui.css?0123456789ab").await;
    assert_eq!(style.header("cache-control"), Some("no-cache"));
}
