season-title = Season
key-season = 🏆 Season
season-empty = No match has counted yet this month. The season begins when members of the group play against each other.
season-legend = First place gets 3 points, and last 0. The score is points divided by matches, or by { $matches } for those who played fewer. Tap a name for a profile.
season-own = { $name }: place { $place } of { $of } · score { $score } · { $matches ->
    [one] 1 match
   *[other] { $matches } matches
}
heading-score = Score
heading-place-points = Points

champion-title = Champion of the season
champion-is = { $count ->
    [one] 🏆 { $names } is the champion!
   *[other] 🏆 { $names } are the champions!
}
champion-score = A score of { $score }, from { $matches ->
    [one] 1 match
   *[other] { $matches } matches
}.
champion-next = The new season has begun.

key-profile = 📊 Profile
key-own-profile = My whole profile
key-rivals = Head to head
key-all-rivals = All rivals
profile-everywhere = In all your games
profile-in-club = In this group
profile-chart = Rating from { $began } on { $first } to { $now } on { $last }
profile-titles = 🏆 Titles: { $count } · { $months }
heading-ahead = Ahead
heading-behind = Behind
heading-level = Level
rival-together = As partners, won { $won } of { $played }
no-profile = That person has played no match in this group.

worth-short = A match of under { $hands } hands moves ratings less.
history-season = season +{ $points }
history-rated = rated
history-unrated = not rated

command-season = This month's season, and past champions
command-timezone = For admins: this chat's time zone
parameter-zone = A city, or an offset like UTC+3
key-time-zone = Time zone
zone-is = This chat's time zone is { $zone }, where it is now { $time }.
zone-how = An admin can change it: /okey timezone Berlin
zone-unknown = I know no such time zone. Give a capital or a large city, like Berlin, or an offset, like UTC+3.
zone-which = That has several time zones. Give one, such as { $zones }.
key-to-club = Club
