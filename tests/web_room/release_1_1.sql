-- Two rooms, as the web room of release 1.1 stored them.
BEGIN TRANSACTION;
CREATE TABLE links (
    token TEXT PRIMARY KEY,
    room INTEGER NOT NULL REFERENCES rooms,
    seat TEXT  -- NULL for spectators
);
INSERT INTO "links" VALUES('O4dpiZNhQ4EHAhnEMR3leg',1,'{"role":"spymaster","team":"red"}');
INSERT INTO "links" VALUES('gCuSbXWi8qdjHAYSeKbIog',1,'{"role":"operative","team":"red"}');
INSERT INTO "links" VALUES('Yl9ERQu0ocAOpDKlV9TseQ',1,'{"role":"spymaster","team":"blue"}');
INSERT INTO "links" VALUES('zylWnhVQH1fay96PclpVrw',1,'{"role":"operative","team":"blue"}');
INSERT INTO "links" VALUES('wnBJjUsFeoGIqTrQbCQJIg',1,NULL);
INSERT INTO "links" VALUES('tk-AtjKwckyJlf0o8fRMrg',1,'{"role":"host","team":"host"}');
INSERT INTO "links" VALUES('B3IK2GT7CR2zouNqPm5xOA',2,'{"role":"spymaster","team":"red"}');
INSERT INTO "links" VALUES('o-3fmYtxv-HfoYSpmjyC3Q',2,'{"role":"operative","team":"red"}');
INSERT INTO "links" VALUES('-XnJid4fhNEHQx_39qz9yA',2,NULL);
INSERT INTO "links" VALUES('npPTxW6wGaPMBUzpXwDA-Q',2,'{"role":"host","team":"host"}');
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    deadline REAL,
    game TEXT NOT NULL,
    deck TEXT NOT NULL,  -- a save holds no deck, and a rematch needs one
    paused REAL,
    notice TEXT
);
INSERT INTO "rooms" VALUES(1,2,NULL,'{"board":{"key":{"back":null,"first":"red","grid":{"columns":5,"rows":5},"identities":["assassin","bystander","blue","red","red","bystander","red","bystander","bystander","blue","red","bystander","blue","blue","bystander","blue","red","bystander","red","red","blue","blue","red","red","blue"]},"language":"de","words":["Karte45","Karte6","Karte44","Karte27","Karte10","Karte30","Karte7","Karte14","Karte34","Karte38","Karte36","Karte3","Karte43","Karte23","Karte0","Karte47","Karte22","Karte20","Karte41","Karte26","Karte24","Karte21","Karte16","Karte49","Karte29"]},"deck":null,"format":1,"house_rules":{"abbreviations":false,"disputes":true,"enforcement":"refuse","extra":[],"known_names":[],"known_words":[],"multiword_names":false,"open_compounds":false,"proper_nouns":true,"sound_alikes":false,"unlimited_clues":true,"zero_clues":true},"moves":[{"number":2,"type":"clue","word":"Baum"},{"type":"challenge"}],"revision":2,"variant":{"agents":[9,8],"assassins":1,"bystanders":7,"grid":{"columns":5,"rows":5},"id":"classic/1","teams":["red","blue"]}}','{"case_sensitive":false,"language":"de","words":["Karte0","Karte1","Karte2","Karte3","Karte4","Karte5","Karte6","Karte7","Karte8","Karte9","Karte10","Karte11","Karte12","Karte13","Karte14","Karte15","Karte16","Karte17","Karte18","Karte19","Karte20","Karte21","Karte22","Karte23","Karte24","Karte25","Karte26","Karte27","Karte28","Karte29","Karte30","Karte31","Karte32","Karte33","Karte34","Karte35","Karte36","Karte37","Karte38","Karte39","Karte40","Karte41","Karte42","Karte43","Karte44","Karte45","Karte46","Karte47","Karte48","Karte49"]}',8.99733269214630126953e+01,NULL);
INSERT INTO "rooms" VALUES(2,1,NULL,'{"board":{"key":{"back":null,"first":"red","grid":{"columns":5,"rows":5},"identities":["bystander","bystander","bystander","red","blue","blue","bystander","bystander","blue","blue","blue","blue","red","red","red","red","bystander","red","blue","bystander","red","red","blue","red","assassin"]},"language":"de","words":["Karte48","Karte11","Karte44","Karte47","Karte20","Karte19","Karte12","Karte41","Karte14","Karte37","Karte31","Karte45","Karte27","Karte39","Karte42","Karte34","Karte24","Karte40","Karte28","Karte17","Karte36","Karte6","Karte13","Karte46","Karte18"]},"deck":null,"format":1,"house_rules":{"abbreviations":false,"disputes":true,"enforcement":"refuse","extra":[],"known_names":[],"known_words":[],"multiword_names":false,"open_compounds":false,"proper_nouns":true,"sound_alikes":false,"unlimited_clues":true,"zero_clues":true},"moves":[{"type":"resign"}],"revision":1,"variant":{"agents":[9,8],"assassins":1,"bystanders":7,"grid":{"columns":5,"rows":5},"id":"two-player/1","teams":["red","blue"]}}','{"case_sensitive":false,"language":"de","words":["Karte0","Karte1","Karte2","Karte3","Karte4","Karte5","Karte6","Karte7","Karte8","Karte9","Karte10","Karte11","Karte12","Karte13","Karte14","Karte15","Karte16","Karte17","Karte18","Karte19","Karte20","Karte21","Karte22","Karte23","Karte24","Karte25","Karte26","Karte27","Karte28","Karte29","Karte30","Karte31","Karte32","Karte33","Karte34","Karte35","Karte36","Karte37","Karte38","Karte39","Karte40","Karte41","Karte42","Karte43","Karte44","Karte45","Karte46","Karte47","Karte48","Karte49"]}',NULL,NULL);
CREATE INDEX running_timers ON rooms (deadline);
CREATE INDEX links_of_room ON links (room);
COMMIT;
