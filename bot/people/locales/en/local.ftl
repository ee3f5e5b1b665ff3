local-title = Okey · Local table
local-subtitle = Local table
local-chats = Chats
local-group = Group
local-group-note = Another browser profile is another player
local-private = Private chat
local-private-note = Only you can see your rack
local-unread = New message
local-name = Your name
local-name-saved = Name saved. The table will show it after your next tap.
local-command = Command
local-command-hint = /okey … type a command
local-suggestions = Suggestions
local-send = Send
local-buttons = Buttons. Move between them with the arrow keys.
local-offline = Connection lost. Trying again…
local-message-gone = That message is gone.
local-needs-scripts = The local table needs JavaScript.

# An option's value, as it is typed.
local-value = { $value }

# Given to visitors in turn; one word each.
local-default-names = Robin Wren Finch Lark Heron Swift Plover Linnet
