-- {"table": "er38pfx7q6u58qpz", "tokens": ["sHEWrd09GGizwraCkjyBakAWihk7mELu", "diRNkYHwLqW4k6mb5pJK2lmfjQRCCrTQ"], "draft": {"type": "build", "pieces": [{"kind": "machine", "at": "d5", "id": 3, "turn": 2}, {"kind": "supply", "at": "c5", "color": "green"}, {"kind": "output", "at": "e5", "inlet": "W"}, {"kind": "machine", "at": "g4", "id": 9, "turn": 2}, {"kind": "supply", "at": "g5", "color": "yellow"}, {"kind": "pipe", "at": "f5", "sides": ["NE", "SW"]}, {"kind": "pipe", "at": "e6", "sides": ["NE", "W"]}, {"kind": "pipe", "at": "d6", "sides": ["E", "W"]}, {"kind": "pipe", "at": "c6", "sides": ["E", "NW"]}, {"kind": "black", "at": "h3", "inlet": "SW"}]}, "scores": [13, 6]}
PRAGMA application_id = 1684109674;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE chat (
            table_id TEXT NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL,
            PRIMARY KEY (table_id, number));
INSERT INTO "chat" VALUES('er38pfx7q6u58qpz',1,'{"number":1,"name":"Guest 1","spectator":false,"text":"加油"}');
CREATE TABLE drafts (
            table_id TEXT NOT NULL, seat INTEGER NOT NULL, draft TEXT NOT NULL,
            PRIMARY KEY (table_id, seat));
INSERT INTO "drafts" VALUES('er38pfx7q6u58qpz',1,'{"prompt":"build-2","draft":{"type":"build","pieces":[{"kind":"machine","at":"d5","id":3,"turn":2},{"kind":"supply","at":"c5","color":"green"},{"kind":"output","at":"e5","inlet":"W"},{"kind":"machine","at":"g4","id":9,"turn":2},{"kind":"supply","at":"g5","color":"yellow"},{"kind":"pipe","at":"f5","sides":["NE","SW"]},{"kind":"pipe","at":"e6","sides":["NE","W"]},{"kind":"pipe","at":"d6","sides":["E","W"]},{"kind":"pipe","at":"c6","sides":["E","NW"]},{"kind":"black","at":"h3","inlet":"SW"}]}}');
CREATE TABLE heartbeat (game_time REAL NOT NULL);
INSERT INTO "heartbeat" VALUES(0.0);
CREATE TABLE log (
            table_id TEXT NOT NULL, number INTEGER NOT NULL, entry TEXT NOT NULL,
            PRIMARY KEY (table_id, number));
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',1,'{"seat":0,"action":{"type":"ready"},"bot":null,"action_id":"9ae365782d8944df8e54192af594397e"}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',2,'{"seat":1,"action":{"type":"ready"},"bot":null,"action_id":"1be0cc9335924f5ca09693e99998d49d"}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',3,'{"seat":null,"action":{"type":"reveal","machines":[22,3]},"bot":null,"action_id":null}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',4,'{"seat":0,"action":{"type":"grab","machine":22},"bot":null,"action_id":"f2fef4d694404997bd1a9c45678ccab9"}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',5,'{"seat":0,"action":{"type":"build","pieces":[{"kind":"machine","at":"h2","id":22,"turn":0},{"kind":"supply","at":"h1","color":"red"},{"kind":"supply","at":"g2","color":"green"},{"kind":"output","at":"i2","inlet":"W"}]},"bot":null,"action_id":"d2af98da10554bc2af6ae92adcc6f577"}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',6,'{"seat":1,"action":{"type":"build","pieces":[{"kind":"machine","at":"d5","id":3,"turn":2},{"kind":"supply","at":"c5","color":"green"},{"kind":"output","at":"e5","inlet":"W"}]},"bot":null,"action_id":"3d0c08b8be694c61aa26dc4d0ae86f17"}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',7,'{"seat":0,"action":{"type":"ready"},"bot":null,"action_id":"eb34efe3ec584257bc0971a15fdbd373"}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',8,'{"seat":1,"action":{"type":"ready"},"bot":null,"action_id":"003d30e9a49b47a6b8d9b7bc6b74a309"}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',9,'{"seat":null,"action":{"type":"reveal","machines":[43,9]},"bot":null,"action_id":null}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',10,'{"seat":0,"action":{"type":"grab","machine":43},"bot":null,"action_id":"5e1cf12ccd5142fd94d4417c6e086e4e"}');
INSERT INTO "log" VALUES('er38pfx7q6u58qpz',11,'{"seat":0,"action":{"type":"build","pieces":[{"kind":"machine","at":"h2","id":22,"turn":0},{"kind":"supply","at":"h1","color":"red"},{"kind":"supply","at":"g2","color":"green"},{"kind":"output","at":"i2","inlet":"W"},{"kind":"machine","at":"g5","id":43,"turn":2},{"kind":"supply","at":"f6","color":"blue"},{"kind":"supply","at":"f5","color":"yellow"},{"kind":"output","at":"h4","inlet":"SW"}]},"bot":null,"action_id":"af6a1aaa40fc4b9c9b41419eb62ccfe9"}');
CREATE TABLE tables (
            id TEXT PRIMARY KEY, version INTEGER NOT NULL, status TEXT NOT NULL,
            updated INTEGER NOT NULL, head TEXT NOT NULL, due REAL);
INSERT INTO "tables" VALUES('er38pfx7q6u58qpz',12,'playing',1798173291,'{"id":"er38pfx7q6u58qpz","version":12,"game":"factory-funner","rules":1,"options":{"edition":"2021","mode":"speed","floor":null,"grab_seconds":null,"build_seconds":null,"countdown_seconds":0},"seed":"5","status":"playing","seats":[{"key":"sfmp8yxzt8tw953p","name":"Mei","token_hash":"153d9414f3f5d80952f17c21171b0c8ada6a0be4fa22e7e8793a954e2ced3f25","bot":null,"role":"A1"},{"key":"uxefkjr33nwceuus","name":"Guest 1","token_hash":"674fa0698f2f50a8d2fc9d4a4cbf926d2f1490a3bcbad3bb7095fccd3c266a6f","bot":null,"role":"A2"}],"host":"sfmp8yxzt8tw953p","deadlines":{},"paused_at":null,"tally":{},"rematch":null}',NULL);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
COMMIT;
