// The latest announcement stays on every page of its contest until it has been read or dismissed.
import { delegate } from "../dom";
import { keep, recall } from "../storage";

function keyOf(live: HTMLElement): string[] {
  const { user = "", contest = "" } = live.querySelector<HTMLElement>("[data-pulse]")?.dataset ?? {};
  return ["contest-news", user, contest];
}

function markRead(live: HTMLElement, news: HTMLElement): void {
  news.hidden = true;
  live.dataset.read = news.dataset.news;
  keep(keyOf(live), Number(news.dataset.news));
}

export function showNews(live: HTMLElement): void {
  const news = live.querySelector<HTMLElement>("[data-news]");
  if (!news) return;
  // The browser's storage may be forbidden, so the page remembers too.
  const read = Math.max(Number(recall(keyOf(live))) || 0, Number(live.dataset.read ?? 0));
  if (Number(news.dataset.news) <= read) news.hidden = true;
  else if (live.hasAttribute("data-reading")) markRead(live, news);
  else news.hidden = false;
}

export function startNews(live: HTMLElement): void {
  delegate("click", "[data-dismiss]", (button) => {
    const news = button.closest<HTMLElement>("[data-news]");
    if (news) markRead(live, news);
  });
  showNews(live);
}
