const LAST_WORDS = ["My lunch!", "I slipped.", "Not the face!", "Tomorrow, then.", "I'm only part-time."];

fn last_words() {
    LAST_WORDS[random(0, LAST_WORDS.len - 1)]
}
