package dev.cairn.domain.recall.internal.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The everyday words of programming in Chinese and English, written by a model from general
 * knowledge. A task in one language often meets entries in the other, as lessons from Git are.
 */
public final class Glossary {
  private static final int LONGEST_CHINESE = 4;

  private static final String PAIRS =
      """
      安全 security 安装 install 版本 version 绑定 bind 保存 save 备份 backup 本地 local 崩溃 crash \
      编辑 edit 编码 encoding 编译 compile 变量 variable 标签 tag 表单 form 并发 concurrency \
      并行 parallel 补丁 patch 布局 layout 部署 deploy 菜单 menu 参数 parameter 操作 operation \
      测试 test 插件 plugin 插入 insert 查询 query 超时 timeout 持久化 persist 冲突 conflict \
      重构 refactor 重命名 rename 重启 restart 重试 retry 初始化 initialize 窗口 window \
      磁盘 disk 存储 storage 错误 error 打包 bundle 代理 proxy 导出 export 导入 import 登录 login \
      地址 address 递归 recursion 调度 schedule 调试 debug 订单 order 订阅 subscribe 断言 assertion \
      队列 queue 对话框 dialog 对象 object 发布 release 发送 send 翻译 translation 反射 reflection \
      分布式 distributed 分片 shard 分区 partition 分页 pagination 分支 branch 服务 service \
      服务器 server 服务端 server 浮点 float 附件 attachment 复制 copy 副本 replica 格式 format \
      隔离 isolation 更新 update 工具 tool 构建 build 归档 archive 规则 rule 过滤 filter 过期 expire \
      哈希 hash 函数 function 合并 merge 后端 backend 后台 background 环境 environment 缓冲 buffer \
      缓存 cache 恢复 restore 回调 callback 回滚 rollback 会话 session 集成 integration 集群 cluster \
      计数 counter 继承 inheritance 加密 encryption 加载 load 价格 price 架构 architecture \
      兼容 compatibility 监控 monitoring 监听 listener 脚本 script 校验 validation 接口 interface \
      节点 node 解析 parse 金额 amount 进程 process 镜像 image 客户端 client 快照 snapshot \
      框架 framework 扩展 extension 类型 type 离线 offline 连接 connection 链接 link 列表 list \
      令牌 token 浏览器 browser 路径 path 路由 route 轮询 polling 枚举 enum 密码 password 密钥 key \
      幂等 idempotent 命令 command 命令行 cli 模板 template 模块 module 模型 model 默认 default \
      目录 directory 内存 memory 排序 sort 配额 quota 配置 configuration 配置 config 批量 batch \
      启动 startup 迁移 migration 签名 signature 前端 frontend 清理 cleanup 请求 request \
      权限 permission 全局 global 任务 task 日期 date 日志 log 容器 container 删除 delete \
      上传 upload 设备 device 设置 settings 审计 audit 升级 upgrade 生成 generate 失败 failure \
      时间戳 timestamp 时区 timezone 事件 event 事务 transaction 视图 view 数据库 database 数组 array \
      刷新 refresh 死锁 deadlock 搜索 search 索引 index 提交 commit 通知 notification 同步 sync \
      图标 icon 图片 image 推送 push 网关 gateway 网络 network 文档 documentation 文件 file \
      文件夹 folder 下载 download 限流 throttle 线程 thread 响应 response 消息 message 协程 coroutine \
      协议 protocol 泄漏 leak 性能 performance 虚拟 virtual 许可证 license 序列化 serialization \
      渲染 render 压缩 compression 延迟 latency 样式 style 页面 page 一致性 consistency \
      依赖 dependency 异步 async 异常 exception 隐私 privacy 引擎 engine 映射 mapping 用户 user \
      邮件 email 邮件 mail 邮箱 mailbox 语言 language 预览 preview 元数据 metadata 远程 remote \
      账号 account 账户 account 正则 regex 证书 certificate 支付 payment 中间件 middleware \
      主题 theme 注册 register 注解 annotation 注入 injection 注释 comment 状态 state 资源 resource \
      字段 field 字符串 string 字体 font 阻塞 blocking 组件 component 租户 tenant 按钮 button""";

  private static final Map<String, String> OTHER_LANGUAGE = readPairs();

  private Glossary() {}

  /** The words of a text in the other language, as far as they are known. */
  public static List<String> translate(Words words, Analyzer analyzer) {
    List<String> translations = new ArrayList<>();
    for (int from = 0; from < words.size(); from++) {
      for (String form : formsAt(words, from, analyzer)) {
        String translation = OTHER_LANGUAGE.get(form);
        if (translation != null) {
          translations.add(translation);
        }
      }
    }
    return translations;
  }

  private static List<String> formsAt(Words words, int from, Analyzer analyzer) {
    Word word = words.get(from);
    if (!word.isIdeograph()) {
      String stem = analyzer.stem(word.text());
      return List.of(word.text(), stem, stem + "e", stem + "ion");
    }
    List<String> forms = new ArrayList<>();
    for (int to = from + 2; to <= Math.min(words.size(), from + LONGEST_CHINESE); to++) {
      forms.add(words.join(from, to));
    }
    return forms;
  }

  private static Map<String, String> readPairs() {
    Map<String, String> other = new HashMap<>();
    String[] words = PAIRS.split(" ", -1);
    for (int i = 0; i < words.length; i++) {
      String partner = words[i % 2 == 0 ? i + 1 : i - 1];
      String earlier = other.get(words[i]);
      other.put(words[i], earlier == null ? partner : earlier + ", " + partner);
    }
    return other;
  }
}
