# The club's page

command-club = This group's tables, season and results
club-title = The club
your-clubs = Your clubs
no-clubs = A club is a group where you play with me. Type /okey club there.
club-no-tables = No table is open to join.
club-lobby = { $free ->
    [0] about to begin
    [one] one seat free
   *[other] { $free } seats free
}
club-playing = playing
club-results = Recent results
key-own-table = My table
key-club-link = Open the page
club-in-app = Here is the club's page.
club-link = Your own link to the club's page. It works once, within { $minutes } minutes. Whoever opens it plays as you, so keep it to yourself.

# A fourth is wanted

key-alerts = 🔔 Alerts
alerts-title = Tell me when a table needs players
alerts-on = Alerts are on. When a host in { $club } calls for players, I will write to you in private: at most { $most } times a day, and never while you sit with other people.
alerts-on-page = Alerts are on. When a host in { $club } calls for players while you have this page open, it will tell you: at most { $most } times a day, and never while you sit with other people.
alerts-quiet = Your quiet hours, with no alerts ({ $zone }):
alerts-never-quiet = None
key-stop-alerts = 🔕 Stop alerts
alerts-stopped = You will get no more alerts from that club.
key-call-fourth = 📣 Call for players
fourth-wanted = 📣 Players wanted
fourth-called = I am telling those who have asked for alerts.
called-already = This table has had its one call.
nobody-to-call = Nobody can be told just now. People ask for alerts on the club's page: /okey club.

# Count it

key-count-it = Count it
count-it-wanted = With a guest at the table, this match counts only if every member taps Count it. Still to tap: { $names }.
count-it-noted = You have agreed that this match counts.
key-seat-count-it = Yes, count it
request-counts = This match is rated, and stays so with a guest at the table. That is why every member must agree.

# Regulars

key-regulars = Regulars
key-make-regular = Make a guest a regular
admin-make-regular = Which recent guest is to be a regular?
admin-regular = Regulars
regular-terms = A regular is a guest who counts as a member of this club. They use its tables, seasons and tournaments from the web page, and are rated.
key-regular-link = Lost their browser
key-unmake-regular = No longer a regular
now-regular = You are now a regular of { $club }. Find it on Home.
regular-link = Give this link to { $name } and to nobody else. It works once, within { $hours } hours. Whoever opens it plays as them, and their other browsers are signed out.
regular-elsewhere = They are also a regular of a club that you are not in, so I cannot give you their link.
regular-playing = They are in a match that you sit at or watch, and the link would show their tiles. Ask again after it.

# A guest's history

key-bring-history = Bring the history of { $name } here
ask-bring-history = Were you the guest { $name }?
bring-history-terms = That guest's matches and statistics become yours, and the guest is erased, also as a regular of any club. What did not count still does not, and a rating of your own stays as it is. This cannot be undone.
key-yes-bring = Yes, bring it
history-brought = That guest's matches are now in your history.
shared-a-match = You and that guest have played in the same match, so you cannot be one person.
guest-at-table = That guest is still at a table. Finish or leave it first.

# What an app shows of a link

preview-text = Play Okey and 101 with your friends, in your browser.
