//! An Ogg Vorbis or WAV file as one unbroken run of stereo samples.
//!
//! `rodio`'s own decoder is not used. It takes Vorbis's empty first packet for the end, restarts the resampler
//! at every packet, which clicks, and cuts the start off an Ogg file that is short enough to be one page.

use std::f32::consts::FRAC_1_SQRT_2;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use bytes::Bytes;
use rodio::{ChannelCount, SampleRate, Source};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::CODEC_ID_OPUS;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

/// The share of a channel that goes to the left and to the right.
type Pan = [f32; 2];

const LEFT: Pan = [1.0, 0.0];
const RIGHT: Pan = [0.0, 1.0];
const CENTRE: Pan = [FRAC_1_SQRT_2; 2];
const BASS: Pan = [0.0; 2];
const BACK_LEFT: Pan = [FRAC_1_SQRT_2, 0.0];
const BACK_RIGHT: Pan = [0.0, FRAC_1_SQRT_2];
/// The usual channels of a file that has one, two and so on, in the order in which they are decoded.
const LAYOUTS: [&[Pan]; 8] = [
    &[[1.0; 2]],
    &[LEFT, RIGHT],
    &[LEFT, RIGHT, CENTRE],
    &[LEFT, RIGHT, BACK_LEFT, BACK_RIGHT],
    &[LEFT, RIGHT, CENTRE, BACK_LEFT, BACK_RIGHT],
    &[LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT],
    &[LEFT, RIGHT, CENTRE, BASS, CENTRE, BACK_LEFT, BACK_RIGHT],
    &[LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT, BACK_LEFT, BACK_RIGHT],
];

pub(crate) struct Recording {
    bytes: Bytes,
    repeats: bool,
    stream: Stream,
    /// The second half of a frame whose first has been given out.
    right: Option<f32>,
}

impl Recording {
    /// Starts at the beginning, or says why the file cannot be played.
    pub fn new(bytes: Bytes, repeats: bool) -> Result<Self, String> {
        // The parser does unchecked arithmetic on the numbers in a header.
        let opened = catch_unwind(AssertUnwindSafe(|| Stream::open(&bytes)));
        Ok(Self { stream: opened.map_err(|_| "its header is damaged")??, bytes, repeats, right: None })
    }

    /// Decodes afresh for each round, so that a long piece is never held whole in memory.
    fn first_frame_again(&mut self) -> Option<Pan> {
        self.stream = self.repeats.then(|| Stream::open(&self.bytes).ok())??;
        self.stream.frame()
    }
}

/// One pass through a file.
struct Stream {
    packets: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: SampleRate,
    layout: &'static [Pan],
    /// The samples of the latest packet, and how many of them have been used.
    samples: Vec<f32>,
    used: usize,
}

impl Stream {
    fn open(bytes: &Bytes) -> Result<Self, String> {
        const UNREADABLE: &str = "not a readable Ogg Vorbis or WAV file";
        let unreadable = |error: Error| format!("{UNREADABLE}: {error}");
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let packets = probe
            .probe(&Default::default(), source, Default::default(), Default::default())
            .map_err(unreadable)?;
        let track = packets.default_track(TrackType::Audio).ok_or(UNREADABLE)?;
        let format = track.codec_params.as_ref().and_then(|format| format.audio()).ok_or(UNREADABLE)?;
        if format.codec == CODEC_ID_OPUS {
            return Err("this is Opus; convert it to Ogg Vorbis".to_owned());
        }
        // The resampler's arithmetic overflows on a high rate that has no factor in common with ours.
        let rate = format.sample_rate.unwrap_or_default();
        let (1_000..=96_000 | 176_400 | 192_000, Some(rate)) = (rate, SampleRate::new(rate)) else {
            return Err(format!("its rate is {rate} Hz; it must be from 1000 to 96000, or 176400 or 192000"));
        };
        let channels = format.channels.as_ref().map_or(0, |channels| channels.count());
        let layout = LAYOUTS.into_iter().find(|layout| layout.len() == channels);
        let layout = layout
            .ok_or_else(|| format!("it has {channels} channels; it must have from 1 to {}", LAYOUTS.len()))?;
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(format, &Default::default())
            .map_err(unreadable)?;
        Ok(Self { track: track.id, packets, decoder, rate, layout, samples: Vec::new(), used: 0 })
    }

    fn frame(&mut self) -> Option<Pan> {
        while self.used + self.layout.len() > self.samples.len() {
            let packet = self.packets.next_packet().ok()??;
            // A damaged packet is skipped.
            if packet.track_id == self.track
                && let Ok(decoded) = self.decoder.decode(&packet)
            {
                decoded.copy_to_vec_interleaved(&mut self.samples);
                self.used = 0;
            }
        }
        let channels = self.layout.iter().zip(&self.samples[self.used..]);
        self.used += self.layout.len();
        let mix =
            |sum: Pan, (pan, sample): (&Pan, &f32)| [sum[0] + sample * pan[0], sum[1] + sample * pan[1]];
        Some(channels.fold([0.0; 2], mix))
    }
}

impl Iterator for Recording {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.right.take().or_else(|| {
            let [left, right] = self.stream.frame().or_else(|| self.first_frame_again())?;
            self.right = Some(right);
            Some(left)
        })
    }
}

impl Source for Recording {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        self.stream.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
