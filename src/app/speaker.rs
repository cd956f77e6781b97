//! Keeps a mix playing on the sound device, with little lag, and through the device's coming and going.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use crate::audio::Mix;

/// The frames that the device is given at a time, from the fewest. It holds two such periods, so the first
/// is a lag of 17 ms. Each later one is for a device that refuses, or keeps running dry on, the one before.
const PERIODS: [u32; 4] = [384, 512, 1024, 2048];
/// A device that runs dry this many times within [`UNDERRUN_WINDOW`] needs a longer period.
const MOST_UNDERRUNS: usize = 4;
const UNDERRUN_WINDOW: Duration = Duration::from_secs(5);
/// A stream has failed if it takes no samples for this long after an error. Some errors pass by themselves.
const STALL: Duration = Duration::from_millis(250);
/// How often a device is looked for while there is none.
const RETRY: Duration = Duration::from_secs(1);
/// The samples that are taken from the mix at a time. It is even, so every stream starts on the left.
const BLOCK: usize = 64;

/// A thread that owns the device, since opening one can take longer than a frame.
pub(crate) struct Speaker {
    alerts: SyncSender<Alert>,
    losses: Receiver<()>,
    thread: Option<JoinHandle<()>>,
}

/// What wakes the thread.
enum Alert {
    Underrun,
    Failure,
    Quit,
}

impl Speaker {
    pub fn play(mix: Mix) -> Self {
        let ((alerts, inbox), (report_loss, losses)) = (mpsc::sync_channel(16), mpsc::channel());
        let shared = Arc::new(Mutex::new(SharedMix { mix, blocks_taken: 0 }));
        let device_thread = DeviceThread { shared, alerts: alerts.clone(), inbox, period: 0 };
        let run = move || device_thread.run(|| _ = report_loss.send(()));
        let thread = std::thread::Builder::new().name("speaker".to_owned()).spawn(run).ok();
        Self { alerts, losses, thread }
    }

    /// Whether the device has gone since the last call.
    pub fn has_lost_device(&self) -> bool {
        self.losses.try_recv().is_ok()
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        _ = self.alerts.send(Alert::Quit);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

struct DeviceThread {
    shared: Arc<Mutex<SharedMix>>,
    alerts: SyncSender<Alert>,
    inbox: Receiver<Alert>,
    /// Which of [`PERIODS`] to try first.
    period: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Starting,
    /// There is no device, and the default one is waited for.
    Missing,
}

impl DeviceThread {
    fn run(mut self, report_loss: impl Fn()) {
        let (mut state, mut has_reported) = (State::Starting, false);
        // A closed stream may have left alerts behind, so they are cleared before each opening.
        while !self.is_told_to_quit_within(if state == State::Missing { RETRY } else { Duration::ZERO }) {
            if state == State::Missing {
                lock(&self.shared).mix.stand_by();
            }
            let sink = self.open_default().or_else(|| (state == State::Starting).then(|| self.open_any())?);
            let opened = Instant::now();
            state = match sink.map(|_sink| self.await_trouble()) {
                None => State::Missing,
                Some(Alert::Quit) => return,
                Some(Alert::Underrun) => {
                    self.period += 1;
                    State::Starting
                }
                Some(Alert::Failure) => {
                    // A device that fails as soon as it is opened never came back.
                    if !std::mem::replace(&mut has_reported, true) || opened.elapsed() > RETRY {
                        report_loss();
                    }
                    State::Missing
                }
            };
        }
    }

    /// Waits until the stream must be closed, and says why.
    fn await_trouble(&self) -> Alert {
        let mut underruns = Vec::new();
        loop {
            match self.inbox.recv().unwrap_or(Alert::Quit) {
                Alert::Underrun => underruns.push(Instant::now()),
                Alert::Failure => {
                    let before = lock(&self.shared).blocks_taken;
                    if self.is_told_to_quit_within(STALL) {
                        return Alert::Quit;
                    } else if lock(&self.shared).blocks_taken == before {
                        return Alert::Failure;
                    }
                }
                Alert::Quit => return Alert::Quit,
            }
            underruns.retain(|when| when.elapsed() < UNDERRUN_WINDOW);
            if underruns.len() >= MOST_UNDERRUNS && self.period + 1 < PERIODS.len() {
                return Alert::Underrun;
            }
        }
    }

    fn is_told_to_quit_within(&self, wait: Duration) -> bool {
        let until = Instant::now() + wait;
        loop {
            match self.inbox.recv_timeout(until.saturating_duration_since(Instant::now())) {
                Ok(Alert::Quit) | Err(RecvTimeoutError::Disconnected) => return true,
                Err(RecvTimeoutError::Timeout) => return false,
                // A stream that has failed may never stop saying so.
                Ok(_) if !wait.is_zero() && Instant::now() > until => return false,
                Ok(_) => {}
            }
        }
    }

    fn open_default(&self) -> Option<MixerDeviceSink> {
        let _quiet = silence_driver();
        self.open(&cpal::default_host().default_output_device()?)
    }

    /// The fallback for a system with no working default. It is not tried after a loss, since whichever
    /// device it found would be kept when the right one came back.
    fn open_any(&self) -> Option<MixerDeviceSink> {
        let _quiet = silence_driver();
        let is_real =
            |device: &cpal::Device| device.description().is_ok_and(|about| about.driver() != Some("null"));
        cpal::default_host().output_devices().ok()?.filter(is_real).find_map(|device| self.open(&device))
    }

    fn open(&self, device: &cpal::Device) -> Option<MixerDeviceSink> {
        let (usual, feed) = (device.default_output_config().ok()?, Feed::new(self.shared.clone()));
        // The mix's own rate saves resampling it.
        let rates = [Some(feed.rate), SampleRate::new(usual.sample_rate())];
        let mut sink = PERIODS[self.period..].iter().find_map(|&period| {
            rates.into_iter().flatten().find_map(|rate| {
                let alerts = self.alerts.clone();
                let builder =
                    DeviceSinkBuilder::default().with_device(device.clone()).with_supported_config(&usual);
                let builder = builder.with_sample_rate(rate).with_buffer_size(BufferSize::Fixed(period));
                builder.with_error_callback(move |error| alert(&alerts, &error)).open_stream().ok()
            })
        })?;
        sink.log_on_drop(false);
        sink.mixer().add(feed);
        Some(sink)
    }
}

/// Runs on the device's thread, so it must not wait.
fn alert(alerts: &SyncSender<Alert>, error: &cpal::Error) {
    match error.kind() {
        ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        ErrorKind::Xrun => _ = alerts.try_send(Alert::Underrun),
        _ => _ = alerts.try_send(Alert::Failure),
    }
}

/// ALSA prints several lines whenever it fails to open a device. This thread's are kept from the terminal.
#[cfg(target_os = "linux")]
fn silence_driver() -> impl Sized {
    alsa::Output::local_error_handler()
}

#[cfg(not(target_os = "linux"))]
fn silence_driver() -> impl Sized {}

/// The mix, which outlives any one stream.
struct SharedMix {
    mix: Mix,
    blocks_taken: u64,
}

fn lock(shared: &Mutex<SharedMix>) -> MutexGuard<'_, SharedMix> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One stream's samples.
struct Feed {
    shared: Arc<Mutex<SharedMix>>,
    channels: ChannelCount,
    rate: SampleRate,
    block: std::array::IntoIter<f32, BLOCK>,
}

impl Feed {
    fn new(shared: Arc<Mutex<SharedMix>>) -> Self {
        let (channels, rate) = {
            let mix = &lock(&shared).mix;
            (mix.channels(), mix.sample_rate())
        };
        Self { shared, channels, rate, block: [0.0; BLOCK].into_iter() }
    }
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.block.next().or_else(|| {
            let SharedMix { mix, blocks_taken } = &mut *lock(&self.shared);
            *blocks_taken += 1;
            self.block = std::array::from_fn(|_| mix.next().unwrap_or_default()).into_iter();
            self.block.next()
        })
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
