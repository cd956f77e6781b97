// Another player or an ally who stands within reach of a fighter; or, if there is none, a body that is not `alive`.
fn friend_beside(fighter) {
    for friend in all("fighters") {
        if friend != fighter && friend.team == fighter.team && friend.state == "free" && distance(fighter, friend) < 48 {
            return friend;
        }
    }
    player(0)
}

fn spin_together(one, other) {
    act([one, other], "special");
    shake(20);
    for enemy in all("enemies") {
        if distance(enemy, one) < 130 {
            face(enemy, one);
            hurt(enemy, 25, 3, 4);
        }
    }
}
