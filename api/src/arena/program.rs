//! External programs as players.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use bytes::Bytes;
use parking_lot::Mutex;
use rustix::process::{Pid, Signal, kill_process_group};
use serde::Deserialize;
use sevens_domain::{Card, Move, Seat};

const TIME_TO_ANSWER: Duration = Duration::from_secs(10);
const TIME_TO_FINISH: Duration = Duration::from_secs(10);
const LONGEST_ANSWER: u64 = 4096;
const MIND_RESULTS: &str =
    "It may have failed on a finished Game, which --results sends and which takes no answer.";

/// A turn that a program is asked to take.
#[derive(Clone)]
pub struct Question {
    pub deal: u64,
    pub seat: Seat,
    /// The game, as a line of JSON.
    pub line: Bytes,
}

/// The question that a program has yet to answer, and when it was asked.
type Pending = Arc<Mutex<Option<(Instant, Question)>>>;

/// The pipes to one running program. Dropping this closes the program's input.
pub struct Program {
    command: String,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    pending: Pending,
    /// The finished game that the program was last sent, unless it has answered a turn since.
    last_result: Option<Question>,
}

#[derive(Deserialize)]
struct Answer {
    card: Option<Card>,
    pass: Option<bool>,
    discard: Option<Card>,
}

impl Program {
    pub fn ask(&mut self, question: &Question) -> anyhow::Result<Move> {
        *self.pending.lock() = Some((Instant::now(), question.clone()));
        let mut line = vec![];
        // The write fails if the program has exited, but its output may still explain why.
        let _has_ended = self.input.write_all(&question.line);
        (&mut self.output).take(LONGEST_ANSWER).read_until(b'\n', &mut line)?;
        *self.pending.lock() = None;

        let last_result = self.last_result.take();
        match serde_json::from_slice(&line) {
            Ok(Answer { card: Some(card), pass: None | Some(false), discard: None }) => {
                Ok(Move::Play(card))
            }
            Ok(Answer { card: None, pass: Some(true), discard: None }) => Ok(Move::Pass),
            Ok(Answer { card: None, pass: None | Some(false), discard: Some(card) }) => {
                Ok(Move::Discard(card))
            }
            _ if line.is_empty() => Err(match last_result {
                None => self.fault(question, "ended without answering."),
                Some(Question { deal, .. }) => {
                    let what = format!(
                        "ended without answering. {MIND_RESULTS} Its last was of deal {deal}."
                    );
                    self.fault(question, &what)
                }
            }),
            _ => {
                let text: String =
                    String::from_utf8_lossy(&line).trim().chars().take(200).collect();
                let what = format!(
                    r#"wrote {text:?}, and not a move such as {{"card": "7H"}}, {{"pass": true}} or {{"discard": "KS"}}. Anything else belongs on standard error."#
                );
                Err(self.fault(question, &what))
            }
        }
    }

    /// Sends a line that needs no answer. If the program has exited, the next call of `ask` reports
    /// the error.
    pub fn tell(&mut self, news: &Question) {
        // The write blocks if the program has stopped reading. Mark the line as pending, so that the time
        // limit for answering a turn applies to the write.
        *self.pending.lock() = Some((Instant::now(), news.clone()));
        let _has_ended = self.input.write_all(&news.line);
        *self.pending.lock() = None;
        self.last_result = Some(news.clone());
    }

    pub fn fault(&self, question: &Question, what: &str) -> anyhow::Error {
        fault(&self.command, question, what)
    }
}

fn fault(command: &str, Question { deal, seat, line }: &Question, what: &str) -> anyhow::Error {
    anyhow!(
        "on deal {deal}, in seat {seat}, `{command}` {what}\n\nThe position was:\n{}\n\
         To replay only that deal, add --deal {deal} to the same command.",
        String::from_utf8_lossy(line)
    )
}

/// Every program that has been started. Dropping this value kills the programs and their child
/// processes.
#[derive(Default)]
pub struct Programs(Vec<(String, Child, Pending)>);

impl Programs {
    pub fn start(&mut self, command: &str) -> anyhow::Result<Program> {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).stdin(Stdio::piped()).stdout(Stdio::piped()).process_group(0);
        let mut child = shell.spawn().with_context(|| format!("cannot start `{command}`"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (command, pending) = (command.to_owned(), Pending::default());
        self.0.push((command.clone(), child, pending.clone()));
        Ok(Program { command, input, output: BufReader::new(output), pending, last_result: None })
    }

    pub fn require_answers(&self) -> anyhow::Result<()> {
        self.0.iter().try_for_each(|(command, _, pending)| match &*pending.lock() {
            Some((asked_at, question)) if asked_at.elapsed() >= TIME_TO_ANSWER => {
                let what =
                    "gave no answer for 10 seconds. Does it flush its output after each line?";
                Err(fault(command, question, what))
            }
            _ => Ok(()),
        })
    }

    /// Fails if a program has exited with an error. No turn follows the last finished game, so nothing
    /// else would show that a program failed on it.
    pub fn require_success(&mut self) -> anyhow::Result<()> {
        for (command, child, _) in &mut self.0 {
            if let Some(status) = child.try_wait()?.filter(|status| !status.success()) {
                bail!("`{command}` ended with {status}. {MIND_RESULTS}");
            }
        }
        Ok(())
    }

    /// Waits for the programs to exit after their input closes, so that they can finish writing.
    pub async fn let_finish(&mut self) {
        let deadline = Instant::now() + TIME_TO_FINISH;
        for (command, child, _) in &mut self.0 {
            while matches!(child.try_wait(), Ok(None)) {
                if Instant::now() >= deadline {
                    return eprintln!(
                        "`{command}` was stopped, as it was still running 10 seconds after its input ended."
                    );
                }
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        }
    }
}

impl Drop for Programs {
    fn drop(&mut self) {
        for (_, child, _) in &mut self.0 {
            let _has_ended_already = kill_process_group(Pid::from_child(child), Signal::KILL);
            let _status = child.wait();
        }
    }
}
