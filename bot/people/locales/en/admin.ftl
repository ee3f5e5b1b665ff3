admin-title = Keeping order
admin-legend =
    Quiet: the table's message is only edited, with no new message for a result.
    Only here: I open tables in this channel or topic, and in no other.
    Guests: people with no account may take a seat by an invitation link.
    Pin rules: new tables start from the rules under Settings, and only admins change those. A host can still change their own lobby.
admin-bars = People barred from the tables: { $count }
admin-bar = Whom should I bar? A match that they are playing now is played out.
admin-lift = Whose bar should I lift?
admin-nobody = There is nobody to list.
key-quiet = Quiet
key-only-here = Only here
key-guests = Guests
key-pinned = Pin rules
key-bar = Bar someone
key-bars = Lift a bar
quiet-on = Quiet: I will only edit the table's message. /okey quiet again turns that off.
quiet-off = Each hand's result will come as a new message.
language-own = Your own language is now { $language }. Only the host or an admin changes the group's.
cannot-post = I cannot post a table here. An admin must give me: { $permissions }.
permission-view = View Channel
permission-send = Send Messages
permission-threads = Send Messages in Threads
permission-member = a place in this server, by adding me with my invite link
