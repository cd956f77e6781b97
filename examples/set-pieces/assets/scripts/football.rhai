// Gets to the right of the ball, and then walks it to the left.
fn chase_ball(me, ball) {
    let is_behind = me.x > ball.x + 4 && abs(me.y - ball.y) < 5;
    let across = if is_behind { -1 } else { ball.x + 24 - me.x };
    let along = if abs(me.y - ball.y) < 2 { 0 } else { ball.y - me.y };
    steer(me, across, along);
}
