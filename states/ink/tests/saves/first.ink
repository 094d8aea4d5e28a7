VAR gold = 1
VAR next = -> camp
LIST bag = (rope), lamp
-> camp(gold) ->
== camp(ref purse)
~ temp mood = "calm"
- (top)
~ purse += RANDOM(1, 9)
<- pack
+ Wait {purse} # quiet
- -> top
= pack
* Take the lamp
  ~ bag += lamp
* Take {nothing|more}
- {bag}, {gold}, {~red|green|blue}. -> camp.top
