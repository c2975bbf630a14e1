// The words that tools of any server are named and described with. Nouns are in the singular.

function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** What a verb does to its object. */
export const VERBS = {
  read: words(`read get list search find query fetch retrieve view show open cat grep lookup look
    describe inspect browse scan recall load export download extract scrape crawl aggregate dump
    tail peek poll ask summarize analyze parse research return snapshot capture take diff
    check receive print display output`),
  write: words(`write create add edit update append save put patch insert set replace modify move
    rename copy make store submit upsert apply overwrite generate format unzip`),
  delete: words("delete remove clear purge destroy trash erase unlink rm"),
  send: words(`send post reply forward notify publish tweet broadcast share upload push invite
    announce respond attach dispatch deliver transmit`),
  run: words("run exec execute eval evaluate spawn start launch invoke interact"),
  visit: words("navigate goto visit"),
  /** These hand back no data, whatever their object. */
  other: words(`close stop kill cancel resize wait hover click drop select toggle count validate
    calculate mark archive merge fork lint`),
} as const;

export type Action = keyof typeof VERBS;

/** Verbs that leave the meaning to the next one, as in `start_search` or an API's `post_query`. */
export const LIGHT_VERBS = words("post start run");

/** Nouns that are verbs too, where they open a name that has no other: `email`, `comment_on_issue`. */
export const MESSAGE_VERBS = words("email mail message comment dm sms");

/** These open the name of a tool that is called after what it returns: `unread_messages`. */
export const SELECTORS = words("unread recent latest my all");

export const NOUNS = {
  file: words("file filesystem pdf csv excel spreadsheet docx"),
  folder: words("directory folder dir"),
  /** Names and facts about data, and not the data. */
  metadata: words(`info metadata status stat schema size count allowed type label tag index usage
    version capability permission template property definition help price level`),
  shell: words("shell bash zsh powershell terminal command cmd process subprocess ssh cli"),
  code: words("code script python javascript js typescript applescript repl program snippet"),
  database: words("sql database db table collection query record row dataset redis cypher"),
  /** What others can read once it is sent. */
  message: words(`message email mail sms mms comment reply tweet dm notification webhook chat thread
    post toot broadcast`),
  /** What is kept on a service where others can read it. */
  shared: words("issue pr pull mr ticket review discussion comment gist release wiki article"),
  /** What anyone may have written. */
  foreign: words(`issue pr pull mr ticket review discussion comment email mail inbox message thread
    reply tweet post feed rss mention transcript article news paper story forum chat`),
  web: words("web website webpage internet http https curl html news scrape crawl online"),
  browser: words("browser dom tab"),
  /** What is usually an owner's own. */
  personal: words(`email mail inbox message thread conversation chat history reply comment dm draft
    note notebook vault memory knowledge graph entity observation document doc page block card calendar event
    meeting contact customer deal employee patient invoice payment charge transaction order
    subscription balance secret credential password token key env environment cookie clipboard
    log drive attachment task ticket issue object engagement repository repo commit diff
    reminder sheet bank salary payroll`),
} as const;

/** What a browser's tool can hand back from a page. */
export const PAGE_CONTENT = words(
  "snapshot text content html screenshot find extract read console",
);
