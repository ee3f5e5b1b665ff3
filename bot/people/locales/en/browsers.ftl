## Turned away from the page.

web-signed-out = This browser has been signed out. To come back, tap Go to table in the chat, or enter a code from the device that you still play on.
web-too-old = This link has been used or is too old. I can send you a new one in our private chat.
web-link-sent = I have sent a link to our private chat. Open it from there. If it has not come, write to me there first.
web-activity-refused = Discord did not confirm who you are. Try again, or tap Go to table in the chat.
web-code-needed = On the device that you play on now, open the menu, then Devices, then Play on another device. Type its code here.
web-code-wrong = That code is wrong, used or too old. Get a new one on your other device: the menu, then Devices, then Play on another device.
web-switched = One moment…
web-awaiting-yes = Now tap Yes on the device that showed the code.
awaiting-yes-number = It will show the number { $number }.
device-code = Code
open-telegram = Open the chat in Telegram
open-discord = Open Discord
open-local = Open the local chat
key-continue-named = Go to the table
key-enter = Enter
key-give-up = Cancel
key-have-code = I have a code
key-send-link = Send me a link
key-send-link-again = Send it again
page-asking-discord = Asking Discord who you are…
page-discord-silent = Discord did not answer. Try again, or close the Activity and start it anew.
page-not-copied = I could not copy it here. Hold a finger on it to copy it yourself.

## A person's browsers.

command-devices = See the browsers that play as you, and sign them out
key-browsers = Devices
browsers-title = Your devices
browsers-listed = These browsers can play as you:
browsers-none = No browser is signed in as you.
browser-this = This one
browser-unknown = Unknown browser
browser-by-launch = from the chat app
browser-by-link = by a link
browser-by-code = by a code
browser-by-guest = as a guest
browser-by-local = from the local chat
browser-since = { $days ->
    [0] less than a day ago
    [one] a day ago
   *[other] { $days } days ago
}
browser-entered-title = A new browser plays as you
browser-entered-by-link = { $device } has signed in with your link.
browser-entered-by-code = { $device } has signed in with your code.
browser-not-you = If that was not you, sign it out.
key-sign-out-all = Sign out all
key-sign-out-others = Sign out the others
ask-sign-out = Sign out?
sign-out-all = Every browser stops playing as you. You keep your seat and your games.
sign-out-others = Every browser but this one stops playing as you. You keep your seat and your games.
sign-out-links = Links that you were given before stop working. Go to table lets you in again.
signed-out-all = Every browser is signed out. Go to table lets you in again.
signed-out-others = Every other browser is signed out.
browser-also-knows = This browser also knows you as
browser-no-name = No name yet
become-guest = { $name } (guest)
become-member = { $name } (from the chat)
on-the-page-only = That can be done only on the web table.

key-other-device = Play on another device
other-device-scan = Scan this with the other device, or open the link there. It works once, within { $minutes } minutes, and only after you tap Yes here.
other-device-type = Or open { $address } there, and type this code:
ask-let-in = Let this device in?
let-in-terms = { $device } has entered your code. Its screen should show the number { $number }.
let-in-warning = It will play as you and see your tiles. Say Yes only if it is your own.
key-yes-let-in = Yes, it is mine
let-in-refused = It was not let in, and the code no longer works.
let-in-too-late = That code has run out, so nobody was let in.

## A person's name and data.

your-name = Your name
key-save = Save
key-ask-name = Change my name
key-forget = Erase my data
name-blank = A name needs something that can be seen.
name-fixed = Your name stays as it is until this match ends.
name-from-platform = Your name here is the one that you have in the chat app.
forget-in-chat = To erase your data, send /okey forget to the bot in the chat. It cannot be done here, so that nobody who gets hold of your link can do it.
note-guest = guest
