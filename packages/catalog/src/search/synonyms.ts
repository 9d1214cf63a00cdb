/** Each line names one thing: its short forms, then its Chinese and Japanese. */
const SAME = `
  database, db, 数据库, 資料庫, データベース
  postgres, postgresql, pg, psql
  mongodb, mongo
  kubernetes, k8s, kube
  filesystem, fs, file system, 文件系统, ファイルシステム
  file, 文件, ファイル
  folder, directory, dir, 目录, フォルダ
  github, gh
  repository, repo, 仓库, リポジトリ
  pull request, pr
  documentation, docs, doc, 文档, ドキュメント
  javascript, js
  typescript, ts
  python, py
  terraform, tf
  authentication, auth
  configuration, config
  environment, env
  image, img, picture, photo, 图片, 画像
  message, msg
  email, mail, e mail, 邮件, メール
  sms, text message
  cryptocurrency, crypto
  vulnerability, vuln, cve
  accessibility, a11y
  internationalization, i18n, translation, 翻译, 翻訳
  observability, o11y
  machine learning, ml
  text speech, tts
  spreadsheet, excel, xlsx, sheet
  amazon web services, aws
  google cloud, gcp
  hugging face, huggingface, hf
  todo, task, 任务, タスク
  web, internet
  website, site, webpage, web page, 网页, ウェブページ
  browser, 浏览器, ブラウザ
  search, 搜索, 検索
  weather, 天气, 天気
  map, 地图, 地図
  payment, 支付, 決済
  stock, 股票, 株価
  calendar, 日历, カレンダー
  video, 视频, 動画
  performance, perf, slow
  memory, remember, 记忆, メモリ
  deploy, deployment, 部署, デプロイ
  code, 代码, コード
  screenshot, 截图, スクリーンショット
`;

export const SYNONYMS: string[][] = SAME.trim()
  .split('\n')
  .map((line) => line.trim().split(', '));
