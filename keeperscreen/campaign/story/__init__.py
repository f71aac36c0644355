"""What the Keeper prepares: scenarios, with their scenes, clues, events, handouts and relics."""
