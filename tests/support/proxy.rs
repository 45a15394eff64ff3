use std::sync::Arc;

use tokio::net::{TcpListener, UnixStream};
use tokio::sync::watch;

/// Stands between servers and a test's own Postgres, so that the test can cut them apart.
#[derive(Clone)]
pub struct Proxy {
    /// The database's URL, through the proxy.
    pub url: String,
    /// The Unix socket to pass connections to. Any change cuts those that are open.
    target: Arc<watch::Sender<Option<String>>>,
}

impl Proxy {
    /// It runs on a thread of its own, so it works while the test's thread is blocked.
    pub fn start(database_url: &str) -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let database = url::Url::parse(database_url).unwrap();
        let url =
            format!("postgres://sevens@{}{}", listener.local_addr().unwrap(), database.path());
        let (target, watching) = watch::channel(None);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        std::thread::spawn(move || runtime.block_on(serve(listener, watching)));

        let proxy = Self { url, target: Arc::new(target) };
        proxy.point_at(database_url);
        proxy
    }

    pub fn point_at(&self, database_url: &str) {
        let url = url::Url::parse(database_url).unwrap();
        let (_, folder) = url.query_pairs().find(|(name, _)| name == "host").unwrap();
        self.target.send_replace(Some(format!("{folder}/.s.PGSQL.5432")));
    }

    pub fn cut_connections(&self) {
        self.target.send_modify(|_| {});
    }

    pub fn go_down(&self) {
        self.target.send_replace(None);
    }
}

async fn serve(listener: std::net::TcpListener, mut target: watch::Receiver<Option<String>>) {
    let listener = TcpListener::from_std(listener).unwrap();
    loop {
        let mut client = tokio::select! {
            Ok((client, _)) = listener.accept() => client,
            changed = target.changed() => if changed.is_ok() { continue } else { return },
        };
        let mut target = target.clone();
        tokio::spawn(async move {
            let socket = target.borrow_and_update().clone()?;
            let mut database = UnixStream::connect(socket).await.ok()?;
            client.set_nodelay(true).ok()?;
            tokio::select! {
                _ = tokio::io::copy_bidirectional(&mut client, &mut database) => Some(()),
                _ = target.changed() => None,
            }
        });
    }
}
