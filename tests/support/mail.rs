use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use parking_lot::Mutex;

use super::{App, Client, PASSWORD, Value, eventually, json, text};

/// A real SMTP server on loopback, which is `mail_server.py`. It stops when this is dropped.
pub struct MailServer {
    process: Mutex<Child>,
    settings: Value,
    /// Everything that it has printed since its settings.
    lines: Arc<Mutex<Vec<Value>>>,
}

impl MailServer {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(arguments: &[&str]) -> Self {
        let mut command = Command::new(".venv/bin/python");
        command
            .arg("tests/support/mail_server.py")
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = command.spawn().expect("`scripts/test` installs Python's tools");
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut output = output.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        let (settings, lines) =
            (output.next().unwrap()["settings"].take(), Arc::<Mutex<Vec<_>>>::default());
        let kept = lines.clone();
        std::thread::spawn(move || output.for_each(|line| kept.lock().push(line)));
        Self { process: Mutex::new(process), settings, lines }
    }

    /// The variables that have a server send through this one.
    pub fn settings(&self) -> Vec<(&str, &str)> {
        self.settings
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, value)| (&**name, text(value)))
            .collect()
    }

    /// Sets how it answers from now on, as `mail_server.py` describes.
    pub async fn make_trouble(&self, trouble: Value) {
        self.tell(&trouble).await;
    }

    /// Waits until all that it has printed so far has been read.
    pub async fn keep_up(&self) {
        self.tell(&Value::Null).await;
    }

    async fn tell(&self, line: &Value) {
        let before = self.having("ready").len();
        writeln!(self.process.lock().stdin.as_mut().unwrap(), "{line}").unwrap();
        eventually("the mail server is ready", async || self.having("ready").len() > before).await;
    }

    /// How many commands it has made trouble for.
    pub fn troubled(&self) -> usize {
        self.having("troubled").len()
    }

    /// The mails that it has accepted for this address, oldest first.
    pub fn to(&self, address: &str) -> Vec<Value> {
        let (lines, to) = (self.lines.lock(), json!([address]));
        let mails: Vec<_> = lines.iter().filter(|line| line["to"] == to).cloned().collect();
        mails.iter().for_each(|mail| assert_eq!(mail["defects"], json!([]), "{mail}"));
        mails
    }

    /// Waits for the address's mail with this number, counting from 1.
    pub async fn until(&self, app: &App, address: &str, number: usize) -> Value {
        app.until(&format!("{address} has mail {number}"), async || {
            self.to(address).len() >= number
        })
        .await;
        self.to(address).swap_remove(number - 1)
    }

    /// Gives a user this address, and confirms it.
    pub async fn confirm(&self, app: &App, user: &Client, address: &str) {
        let password = (user.session["user"]["guest"] == false).then_some(PASSWORD);
        let number = self.to(address).len() + 1;
        user.put("/v1/me/email", json!({ "email": address, "password": password }))
            .await
            .expect(202);
        let code = mailed_code(&self.until(app, address, number).await);
        app.anonymous().post("/v1/email/confirm", json!({ "code": code })).await.expect(204);
        let queued = "SELECT count(*) FROM account_mails WHERE kind = 'confirm'";
        app.until("the worker has finished with the mail", async || app.count(queued).await == 0)
            .await;
    }

    fn having(&self, field: &str) -> Vec<Value> {
        self.lines.lock().iter().filter(|line| line.get(field).is_some()).cloned().collect()
    }
}

impl Drop for MailServer {
    fn drop(&mut self) {
        // Waiting closes its standard input, which makes it clean up and stop.
        self.process.lock().wait().unwrap();
    }
}

/// The code of a mail's first link.
pub fn mailed_code(mail: &Value) -> String {
    let (_, rest) =
        text(&mail["text"]).split_once("#code=").unwrap_or_else(|| panic!("no code in {mail}"));
    rest.lines().next().unwrap().into()
}
