// Whether a body is within a sentry's cone of sight.
fn sees(sentry, body) {
    let ahead = (body.x - sentry.x) * sentry.facing;
    ahead > 0 && ahead < stage.sight && abs(body.y - sentry.y) < 6 + ahead / 6
}
