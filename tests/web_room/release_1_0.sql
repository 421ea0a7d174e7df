-- Two rooms, as the web room of release 1.0 stored them: one in play, and one finished.
BEGIN TRANSACTION;
CREATE TABLE links (
    token TEXT PRIMARY KEY,
    room INTEGER NOT NULL REFERENCES rooms,
    seat TEXT  -- NULL for spectators
);
INSERT INTO "links" VALUES('ZoCku8w7K_e_5Ljkhaw7XA',1,'{"role":"spymaster","team":"red"}');
INSERT INTO "links" VALUES('KWVPgCtyuVCzh8Hd88FHng',1,'{"role":"operative","team":"red"}');
INSERT INTO "links" VALUES('Ptkh72IPm98RfpsjgVJ5bg',1,'{"role":"spymaster","team":"blue"}');
INSERT INTO "links" VALUES('dNcsT8yU96KOIZJ9WEj1yQ',1,'{"role":"operative","team":"blue"}');
INSERT INTO "links" VALUES('3zu5ctJjaPHD5Kc1QPe2xQ',1,NULL);
INSERT INTO "links" VALUES('TprX2-RLCeU5i6ZNRFFJvA',1,'{"role":"host","team":"host"}');
INSERT INTO "links" VALUES('nrmb-nCHOkyav3CBVqRzdA',2,'{"role":"spymaster","team":"red"}');
INSERT INTO "links" VALUES('UvpHMh42lLRIUBQZPAQvnQ',2,'{"role":"operative","team":"red"}');
INSERT INTO "links" VALUES('_trpwVZZNdKkPmvPlkRcBw',2,'{"role":"spymaster","team":"blue"}');
INSERT INTO "links" VALUES('gOhXqIxWUPMRnd254sGdJA',2,'{"role":"operative","team":"blue"}');
INSERT INTO "links" VALUES('ztNzeV8cJGqyFvbJm80kHA',2,NULL);
INSERT INTO "links" VALUES('KezBLeOH8nSEuMscUa2XgA',2,'{"role":"host","team":"host"}');
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    deadline REAL,  -- when the sand timer runs out, if it is running
    game TEXT NOT NULL,
    deck TEXT NOT NULL  -- a save holds no deck, and a rematch needs one
);
INSERT INTO "rooms" VALUES(1,1,NULL,'{"board":{"key":{"back":null,"first":"red","grid":{"columns":5,"rows":5},"identities":["red","blue","blue","blue","red","blue","bystander","red","red","bystander","blue","blue","blue","red","red","bystander","red","blue","bystander","bystander","assassin","red","bystander","red","bystander"]},"language":"de","words":["Karte6","Karte37","Karte0","Karte10","Karte4","Karte24","Karte41","Karte39","Karte47","Karte18","Karte19","Karte31","Karte12","Karte13","Karte14","Karte44","Karte16","Karte33","Karte5","Karte25","Karte35","Karte3","Karte49","Karte17","Karte21"]},"deck":null,"format":1,"house_rules":{"abbreviations":false,"disputes":true,"enforcement":"refuse","extra":[],"known_names":[],"known_words":[],"multiword_names":false,"open_compounds":false,"proper_nouns":true,"sound_alikes":false,"unlimited_clues":true,"zero_clues":true},"moves":[{"number":2,"type":"clue","word":"xyzzy"}],"revision":1,"variant":{"agents":[9,8],"assassins":1,"bystanders":7,"grid":{"columns":5,"rows":5},"id":"classic/1","teams":["red","blue"]}}','{"case_sensitive":false,"language":"de","words":["Karte0","Karte1","Karte2","Karte3","Karte4","Karte5","Karte6","Karte7","Karte8","Karte9","Karte10","Karte11","Karte12","Karte13","Karte14","Karte15","Karte16","Karte17","Karte18","Karte19","Karte20","Karte21","Karte22","Karte23","Karte24","Karte25","Karte26","Karte27","Karte28","Karte29","Karte30","Karte31","Karte32","Karte33","Karte34","Karte35","Karte36","Karte37","Karte38","Karte39","Karte40","Karte41","Karte42","Karte43","Karte44","Karte45","Karte46","Karte47","Karte48","Karte49"]}');
INSERT INTO "rooms" VALUES(2,1,NULL,'{"board":{"key":{"back":null,"first":"blue","grid":{"columns":5,"rows":5},"identities":["red","assassin","red","red","red","bystander","bystander","bystander","bystander","red","blue","blue","blue","blue","red","bystander","blue","blue","red","blue","bystander","blue","blue","red","bystander"]},"language":"de","words":["Karte0","Karte11","Karte36","Karte7","Karte1","Karte34","Karte30","Karte37","Karte14","Karte10","Karte12","Karte15","Karte49","Karte45","Karte17","Karte40","Karte13","Karte27","Karte2","Karte6","Karte4","Karte48","Karte16","Karte19","Karte46"]},"deck":null,"format":1,"house_rules":{"abbreviations":false,"disputes":true,"enforcement":"refuse","extra":[],"known_names":[],"known_words":[],"multiword_names":false,"open_compounds":false,"proper_nouns":true,"sound_alikes":false,"unlimited_clues":true,"zero_clues":true},"moves":[{"by":{"role":"spymaster","team":"blue"},"type":"resign"}],"revision":1,"variant":{"agents":[9,8],"assassins":1,"bystanders":7,"grid":{"columns":5,"rows":5},"id":"classic/1","teams":["red","blue"]}}','{"case_sensitive":false,"language":"de","words":["Karte0","Karte1","Karte2","Karte3","Karte4","Karte5","Karte6","Karte7","Karte8","Karte9","Karte10","Karte11","Karte12","Karte13","Karte14","Karte15","Karte16","Karte17","Karte18","Karte19","Karte20","Karte21","Karte22","Karte23","Karte24","Karte25","Karte26","Karte27","Karte28","Karte29","Karte30","Karte31","Karte32","Karte33","Karte34","Karte35","Karte36","Karte37","Karte38","Karte39","Karte40","Karte41","Karte42","Karte43","Karte44","Karte45","Karte46","Karte47","Karte48","Karte49"]}');
CREATE INDEX running_timers ON rooms (deadline);
CREATE INDEX links_of_room ON links (room);
COMMIT;
