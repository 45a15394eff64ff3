use std::sync::Arc;

use tokio::net::{TcpListener, UnixStream};
use tokio::sync::{Notify, watch};

/// Stands between servers and a test's own Postgres, so that the test can cut them apart.
#[derive(Clone)]
pub struct Proxy {
    /// The database's URL, through the proxy.
    pub url: String,
    /// The Unix socket to pass connections to. Any change cuts those that are open.
    target: Arc<watch::Sender<Option<String>>>,
    silence: Arc<Notify>,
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
        let silence = Arc::new(Notify::new());
        let served = serve(listener, watching, silence.clone());
        std::thread::spawn(move || runtime.block_on(served));

        let proxy = Self { url, target: Arc::new(target), silence };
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

    /// The open connections stay open and carry nothing more, as when a firewall forgets them.
    pub fn silence_connections(&self) {
        self.silence.notify_waiters();
    }

    pub fn go_down(&self) {
        self.target.send_replace(None);
    }
}

async fn serve(
    listener: std::net::TcpListener,
    mut target: watch::Receiver<Option<String>>,
    silence: Arc<Notify>,
) {
    let listener = TcpListener::from_std(listener).unwrap();
    loop {
        let mut client = tokio::select! {
            Ok((client, _)) = listener.accept() => client,
            changed = target.changed() => if changed.is_ok() { continue } else { return },
        };
        let (mut target, silence) = (target.clone(), silence.clone());
        tokio::spawn(async move {
            let socket = target.borrow_and_update().clone()?;
            let mut database = UnixStream::connect(socket).await.ok()?;
            client.set_nodelay(true).ok()?;
            tokio::select! {
                _ = tokio::io::copy_bidirectional(&mut client, &mut database) => Some(()),
                _ = target.changed() => None,
                () = silence.notified() => target.changed().await.ok(),
            }
        });
    }
}
