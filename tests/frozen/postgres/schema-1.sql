-- {"table": "rbz592szemwjmwb7", "tokens": ["z17_6kWmbjauvzHWsCMcVheElQmi6JrE", "m6p0_pQG57cjbIp6ZJytGqsl_xYGvods"], "draft": {"note": "kept"}, "scores": [0, 0], "daily": {"table": "5bgsf9dvfczc85nh", "token": "L2KJVc6VqX_EFEOowmAZl6fVu7YGH19o", "machines": [20, 16, 28, 43, 13, 37, 46, 4], "par": {"bot": "random", "score": 5}, "scores": [{"name": "Mei", "score": 3, "hinted": false, "rank": 1, "own": false}, {"name": "\u963f\u660e", "score": 3, "hinted": false, "rank": 1, "own": true}]}}
CREATE TABLE public.chat (
    table_id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    line text NOT NULL
);
CREATE TABLE public.daily_pars (
    game text NOT NULL,
    day text NOT NULL,
    bot text NOT NULL,
    score bigint NOT NULL
);
CREATE TABLE public.daily_scores (
    table_id text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL,
    day text NOT NULL,
    name text NOT NULL,
    score bigint NOT NULL,
    hinted boolean NOT NULL,
    finished double precision NOT NULL
);
COMMENT ON COLUMN public.daily_scores.name IS 'A JSON string';
CREATE TABLE public.dayjob_schema (
    version integer NOT NULL
);
CREATE TABLE public.drafts (
    table_id text NOT NULL COLLATE pg_catalog."C",
    seat bigint NOT NULL,
    draft text NOT NULL
);
CREATE TABLE public.heartbeat (
    game_time double precision NOT NULL,
    beaten timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL
);
CREATE TABLE public.log (
    table_id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.packs (
    digest text NOT NULL,
    pack text NOT NULL
);
CREATE TABLE public.receipts (
    server text NOT NULL,
    batch bigint NOT NULL,
    stored bigint[]
);
CREATE TABLE public.secrets (
    name text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.servers (
    id text NOT NULL,
    beaten timestamp with time zone NOT NULL
);
CREATE TABLE public.tables (
    id text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    status text NOT NULL,
    updated bigint NOT NULL,
    head text NOT NULL,
    due double precision,
    keeper text DEFAULT ''::text NOT NULL
);
INSERT INTO public.daily_pars VALUES ('factory-funner', '2026-12-25', 'random', 5);
INSERT INTO public.daily_scores VALUES ('sruph4rumfq7q7sy', 'factory-funner', '2026-12-25', '"Mei"', 3, false, 1798189744.7714908);
INSERT INTO public.dayjob_schema VALUES (1);
INSERT INTO public.drafts VALUES ('rbz592szemwjmwb7', 1, '{"prompt":"build-1","draft":{"note":"kept"}}');
INSERT INTO public.heartbeat VALUES (0, '1970-01-01 00:00:00+00');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 1, '{"seat":null,"action":{"type":"reveal","machines":[20]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 2, '{"seat":0,"action":{"type":"build","pieces":[{"kind":"machine","at":"d6","id":20,"turn":5},{"kind":"supply","at":"d5","color":"green"},{"kind":"supply","at":"e5","color":"red"},{"kind":"output","at":"c7","inlet":"NE"}]},"bot":null,"action_id":"54fe5kbfrq2hmwyy/c163b0e49d3a42989252f7466753e8c3"}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 3, '{"seat":null,"action":{"type":"reveal","machines":[16]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 4, '{"seat":0,"action":{"type":"abandon"},"bot":null,"action_id":"54fe5kbfrq2hmwyy/2b41d1d74115412fa44ccc9b724b0cae"}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 5, '{"seat":null,"action":{"type":"reveal","machines":[28]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 6, '{"seat":0,"action":{"type":"abandon"},"bot":null,"action_id":"54fe5kbfrq2hmwyy/3093ad8da1164cbf8caba95a352f0be1"}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 7, '{"seat":null,"action":{"type":"reveal","machines":[43]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 8, '{"seat":0,"action":{"type":"abandon"},"bot":null,"action_id":"54fe5kbfrq2hmwyy/edfb30787f644f9b866c77309cc50e88"}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 9, '{"seat":null,"action":{"type":"reveal","machines":[13]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 10, '{"seat":0,"action":{"type":"abandon"},"bot":null,"action_id":"54fe5kbfrq2hmwyy/14cf24567694492d9076e2a9d021a01d"}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 11, '{"seat":null,"action":{"type":"reveal","machines":[37]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 12, '{"seat":0,"action":{"type":"abandon"},"bot":null,"action_id":"54fe5kbfrq2hmwyy/76a7f6d4862646089638a9ac16916296"}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 13, '{"seat":null,"action":{"type":"reveal","machines":[46]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 14, '{"seat":0,"action":{"type":"abandon"},"bot":null,"action_id":"54fe5kbfrq2hmwyy/0b9b409ec1564128b570f6a65f24be97"}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 15, '{"seat":null,"action":{"type":"reveal","machines":[4]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('sruph4rumfq7q7sy', 16, '{"seat":0,"action":{"type":"abandon"},"bot":null,"action_id":"54fe5kbfrq2hmwyy/53f1fe4d74d042c3845ed22b9297dc4e"}');
INSERT INTO public.log VALUES ('5bgsf9dvfczc85nh', 1, '{"seat":null,"action":{"type":"reveal","machines":[20]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('5bgsf9dvfczc85nh', 2, '{"seat":0,"action":{"type":"build","pieces":[{"kind":"machine","at":"d6","id":20,"turn":5},{"kind":"supply","at":"d5","color":"green"},{"kind":"supply","at":"e5","color":"red"},{"kind":"output","at":"c7","inlet":"NE"}]},"bot":null,"action_id":"gg3m8wbdru796ztn/ebd3c96b3ff7492b83c3537ffd1d934f"}');
INSERT INTO public.log VALUES ('5bgsf9dvfczc85nh', 3, '{"seat":null,"action":{"type":"reveal","machines":[16]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('rbz592szemwjmwb7', 1, '{"seat":0,"action":{"type":"ready"},"bot":null,"action_id":"4g5rf6vwm3uhf3gu/488562795dab47b085a5bd4a232b830d"}');
INSERT INTO public.log VALUES ('rbz592szemwjmwb7', 2, '{"seat":1,"action":{"type":"ready"},"bot":null,"action_id":"xmy5hbppev8cjxqg/fb4c10d977554f2aaee841ebde02b994"}');
INSERT INTO public.log VALUES ('rbz592szemwjmwb7', 3, '{"seat":null,"action":{"type":"reveal","machines":[44,18]},"bot":null,"action_id":null}');
INSERT INTO public.log VALUES ('rbz592szemwjmwb7', 4, '{"seat":0,"action":{"type":"grab","machine":44},"bot":null,"action_id":"4g5rf6vwm3uhf3gu/eb0afe39cb574fb5bf87c7b1450ff005"}');
INSERT INTO public.secrets VALUES ('daily', '38a316b2cfcc33fb8a39b973304dcccd6d753ff539a18fe245f4f5510400b025');
INSERT INTO public.tables VALUES ('sruph4rumfq7q7sy', 10, 'finished', 1798189744, '{"id":"sruph4rumfq7q7sy","version":10,"game":"factory-funner","rules":1,"options":{"edition":"classic","mode":"speed","floor":"A2","grab_seconds":null,"build_seconds":null,"countdown_seconds":3,"deal":null,"hints":null},"pack":null,"seed":"204293992785286390020680217688538541700","status":"finished","seats":[{"key":"54fe5kbfrq2hmwyy","name":"Mei","token_hash":"da31381a309dcf50d7d572677993cc01cae6ba08970ec5d427248b7c00997fa5","bot":null,"role":"A2"}],"host":"54fe5kbfrq2hmwyy","deadlines":{},"paused_at":null,"tally":{},"rematch":null,"daily":"2026-12-25"}', NULL, '');
INSERT INTO public.tables VALUES ('5bgsf9dvfczc85nh', 3, 'playing', 1798189745, '{"id":"5bgsf9dvfczc85nh","version":3,"game":"factory-funner","rules":1,"options":{"edition":"classic","mode":"speed","floor":"A2","grab_seconds":null,"build_seconds":null,"countdown_seconds":3,"deal":null,"hints":null},"pack":null,"seed":"204293992785286390020680217688538541700","status":"playing","seats":[{"key":"gg3m8wbdru796ztn","name":"阿明","token_hash":"0bc03b853021700482c547654d5c7fbd358ed071c059d29eed2213541dd50adb","bot":null,"role":"A2"}],"host":"gg3m8wbdru796ztn","deadlines":{},"paused_at":null,"tally":{},"rematch":null,"daily":"2026-12-25"}', NULL, '');
INSERT INTO public.tables VALUES ('rbz592szemwjmwb7', 6, 'playing', 1798189745, '{"id":"rbz592szemwjmwb7","version":6,"game":"factory-funner","rules":1,"options":{"edition":"classic","mode":"speed","floor":null,"grab_seconds":null,"build_seconds":null,"countdown_seconds":0,"deal":null,"hints":null},"pack":null,"seed":"cfd44b744ca4057fbedaa99cac1058d6","status":"playing","seats":[{"key":"4g5rf6vwm3uhf3gu","name":"Mei","token_hash":"b8ca88ec0c59aabff55ce8bb8dffda64c1d8fbac048014b33adbcce5fb0af73b","bot":null,"role":"A1"},{"key":"xmy5hbppev8cjxqg","name":"Guest 1","token_hash":"6e48299c2e4611d12da90d377fc4eaac67ab0468c619d6fe3773679467c99cf2","bot":null,"role":"A2"}],"host":"4g5rf6vwm3uhf3gu","deadlines":{},"paused_at":null,"tally":{},"rematch":null,"daily":null}', NULL, '');
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_pkey PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.daily_pars
    ADD CONSTRAINT daily_pars_pkey PRIMARY KEY (game, day);
ALTER TABLE ONLY public.daily_scores
    ADD CONSTRAINT daily_scores_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (table_id, seat);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (server);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
CREATE INDEX daily_ranks ON public.daily_scores USING btree (game, day, score DESC, finished);
CREATE INDEX tables_due ON public.tables USING btree (due) WHERE (due IS NOT NULL);
