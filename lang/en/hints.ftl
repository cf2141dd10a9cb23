## Hints over the map, each shown once. The key that a hint is about is shown under it.
## max: 39x7

hint-goal = Your goal is in the panel on the right. Walk there with the arrows, or let your feet find the way:
hint-village = The letters are people. Walk into one to talk. Leave by any <
hint-forge = Before you go, see the Forgemaster (F), and buy food and water from the Merchant (M). Pick them from a list:
hint-wounded = You are badly hurt. Drink a potion by pressing its number, or rest where no enemy is near:
hint-hungry = Walking uses energy (EN) and water (HY). At zero, each step hurts. Wells, rivers and camps (M) give water. Or eat and drink what you carry:
hint-world-map = The ★ points to your goal. You can also pick any known place and travel there:
hint-explore = Walls hide what lies behind them. You can search this floor with one key:
hint-gear = You carry a weapon or armour. Use it from your pack to wear it:
hint-craft = Materials go in your pouch. You have enough to make something:
hint-save = The game saves itself as you go. You can also keep a save of your own:
hint-more = One menu lists everything you can do, with its key:
hint-outmatched = The lair's master is stronger than you, and allows no escape. First gain levels in caves (>) and on errands, and visit a forge. Its level is in:
