package dev.cairn.domain.check.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.repository.Dependency;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MentionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Kafka | npm | kafkajs
          Kafka | maven | org.apache.kafka:kafka-clients
          Kafka | go | github.com/segmentio/kafka-go
          kafka | pypi | kafka-python
          kafka | cargo | rdkafka
          Apache Kafka | npm | kafkajs
          Kafka for the event bus | maven | org.springframework.kafka:spring-kafka
          Kafka message queue | npm | kafkajs
          Kafka (too heavy for us) | npm | kafkajs
          Do not use Lombok | maven | org.projectlombok:lombok
          Storing sessions in Redis | npm | ioredis
          Moment.js | npm | moment
          Redux/MobX | npm | mobx
          Redux, MobX or Recoil | npm | recoil
          Redux Toolkit | npm | @reduxjs/toolkit
          Spring Boot | maven | org.springframework.boot:spring-boot-starter-web
          Prisma | npm | @prisma/client
          tRPC | npm | @trpc/server
          Tailwind CSS | npm | tailwindcss
          Flask_Login | pypi | flask-login
          FreeMarker、Thymeleaf | maven | org.thymeleaf:thymeleaf
          引入Kafka作为消息队列 | maven | org.apache.kafka:kafka-clients
          用 Ｒｅｄｉｓ 保存会话 | pypi | redis
          """)
  void recognises(String words, String ecosystem, String name) {
    assertThat(covers(words, ecosystem, name)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Go | pypi | google-auth
          Go | go | github.com/segmentio/kafka-go
          React | npm | preact
          React Query | npm | react
          React class components | npm | react-dom
          Class components in React | npm | react-router
          Redis | npm | redistribute
          request | npm | graphql-request
          request | npm | @octokit/request
          jQuery | npm | eslint-plugin-no-jquery
          JSON | maven | org.json:json-simple
          GitHub | go | github.com/spf13/cobra
          Retry on every failure | npm | retry
          Send one request for each debug message | npm | debug
          Cache the result, then sort and merge | npm | merge
          Kafka instead of NATS | npm | nats
          Always use Yarn | npm | yarn
          用 Kafka 替代 NATS | npm | nats
          必须使用 PostgreSQL | maven | org.postgresql:postgresql
          用 JSON 文件保存配置 | rubygems | json
          微服务 | npm | micro
          """)
  void leavesAlone(String words, String ecosystem, String name) {
    assertThat(covers(words, ecosystem, name)).isFalse();
  }

  private static boolean covers(String words, String ecosystem, String name) {
    DeclaredPackage packageName = new DeclaredPackage(new Dependency(ecosystem, name));
    return Mentions.in(words).stream().anyMatch(mention -> mention.covers(packageName));
  }
}
