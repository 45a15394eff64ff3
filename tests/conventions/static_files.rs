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
